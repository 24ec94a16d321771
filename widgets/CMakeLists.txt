layer_sources(sources)
add_library(skillwright_widgets STATIC ${sources})
target_link_libraries(skillwright_widgets PUBLIC skillwright_models Qt6::Widgets PRIVATE Qt6::Svg Qt6::Charts)
add_rule_systems(skillwright_widgets widgets systemWidgets)
compile_in_units(skillwright_widgets d g s)
optimise_lightly(skillwright_widgets)
target_precompile_headers(skillwright_widgets PRIVATE ${standard_headers} <QtWidgets>)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md
    ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(skillwright_widgets manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
