# The tools and libraries for a system other than Debian 12. docs/installing.md says how to use it.
name: skillwright
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_linux-64
  - libgl-devel
  - cmake
  - ninja
  - ccache
  - qt6-main
  - qt6-charts
  - cli11
  - fmt
  - howardhinnant_date
  - libarchive
  - nlohmann_json
  - openssl
  - sqlite
  - python
  - pybind11
  # For the tests and the benchmarks:
  - benchmark
  - django
  - gettext-tools
  - git
  - jsonschema
  - rapidcheck
  - twisted
