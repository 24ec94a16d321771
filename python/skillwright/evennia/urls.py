from django.urls import path

from skillwright.evennia.link.views import answer

urlpatterns = [path("<slug:call>", answer)]
