"""The tables that the link reads, with Evennia's names for their columns."""

import base64
import pickle

from django.db import models


class PickledField(models.TextField):
    def from_db_value(self, value, *_):
        return value and pickle.loads(base64.b64decode(value))

    def get_prep_value(self, value):
        return base64.b64encode(pickle.dumps(value)).decode()


class Attribute(models.Model):
    db_key = models.TextField()
    db_category = models.TextField(null=True)
    db_value = PickledField(null=True)
    db_strvalue = models.TextField(null=True)
    db_attrtype = models.TextField(null=True)
    db_lock_storage = models.TextField()


class Tag(models.Model):
    db_key = models.TextField()


class ObjectDB(models.Model):
    db_key = models.TextField()
    db_typeclass_path = models.TextField()
    db_date_created = models.DateTimeField(auto_now_add=True)
    db_location = models.IntegerField(null=True)
    db_attributes = models.ManyToManyField(Attribute)
    db_tags = models.ManyToManyField(Tag)
    db_lock_storage = models.TextField()
