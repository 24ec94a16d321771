from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):  # type: ignore[misc]

    dependencies = [
        ("skillwright", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Request",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("opened", models.DateTimeField(default=timezone.now)),
                ("character", models.BigIntegerField(db_index=True)),
                ("name", models.CharField(max_length=255)),
                ("text", models.TextField()),
                ("status", models.CharField(default="open", max_length=16)),
                ("asked_by", models.CharField(max_length=255)),
                ("owner", models.CharField(max_length=255)),
                ("proposed_by", models.CharField(max_length=255)),
                ("proposer", models.BigIntegerField(null=True)),
                ("decided_by", models.CharField(max_length=255)),
                ("proposals", models.IntegerField(default=0)),
                ("proposal", models.TextField()),
                ("scope", models.TextField()),
            ],
        ),
        migrations.AddField(
            model_name="ledgerentry",
            name="record",
            field=models.TextField(default=""),
        ),
        migrations.CreateModel(
            name="RequestMessage",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("time", models.DateTimeField(default=timezone.now)),
                ("author", models.CharField(max_length=255)),
                ("text", models.TextField()),
                ("is_note", models.BooleanField(default=False)),
                ("is_due", models.BooleanField(default=False)),
                ("request", models.ForeignKey(
                    on_delete=models.CASCADE, related_name="messages", to="skillwright.request")),
            ],
        ),
    ]
