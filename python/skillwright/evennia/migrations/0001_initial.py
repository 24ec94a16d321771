from django.conf import settings
from django.db import migrations, models
from django.utils import timezone


class Migration(migrations.Migration):  # type: ignore[misc]

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Content",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("time", models.DateTimeField(default=timezone.now)),
                ("account", models.CharField(max_length=255)),
                ("note", models.TextField()),
                ("digest", models.CharField(max_length=64)),
                ("files", models.TextField()),
                ("skill_names", models.TextField()),
                ("has_renames_due", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="FightRecord",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("started", models.DateTimeField(db_index=True, default=timezone.now)),
                ("is_over", models.BooleanField(default=False)),
                ("room", models.BigIntegerField()),
                ("rounds", models.IntegerField(default=0)),
                ("winner", models.TextField()),
                ("saved", models.TextField()),
                ("replay", models.BinaryField(null=True)),
                ("content", models.ForeignKey(on_delete=models.PROTECT, to="skillwright.content")),
            ],
        ),
        migrations.CreateModel(
            name="LedgerEntry",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("time", models.DateTimeField(default=timezone.now)),
                ("account", models.CharField(max_length=255)),
                ("reason", models.TextField()),
                ("character", models.BigIntegerField(db_index=True, null=True)),
                ("name", models.CharField(max_length=255)),
                ("patch", models.CharField(max_length=32)),
                ("changes", models.TextField()),
                ("outcome", models.TextField()),
                ("content", models.BigIntegerField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("label", models.CharField(max_length=80)),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("made", models.DateTimeField(default=timezone.now)),
                ("last_used", models.DateTimeField(null=True)),
                ("account", models.ForeignKey(
                    on_delete=models.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("character", models.BigIntegerField(db_index=True)),
                ("name", models.CharField(max_length=255)),
                ("is_in", models.BooleanField(default=True)),
                ("fight", models.ForeignKey(
                    on_delete=models.CASCADE, related_name="participants",
                    to="skillwright.fightrecord")),
            ],
        ),
        migrations.CreateModel(
            name="BugReport",
            fields=[
                ("id", models.BigAutoField(
                    auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("time", models.DateTimeField(default=timezone.now)),
                ("character", models.BigIntegerField(db_index=True)),
                ("name", models.CharField(max_length=255)),
                ("text", models.TextField()),
                ("fight", models.ForeignKey(
                    null=True, on_delete=models.SET_NULL, related_name="reports",
                    to="skillwright.fightrecord")),
            ],
        ),
    ]
