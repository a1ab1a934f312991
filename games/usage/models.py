from django.db import models


class Total(models.Model):
    """How often one thing happened on one day, in UTC."""

    day = models.DateField()
    name = models.CharField(max_length=20)
    count = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "name"], name="one_total_for_a_day")]

    def __str__(self) -> str:
        return f"{self.count} {self.name} on {self.day}"
