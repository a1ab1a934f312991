"""SQL for the statements that every click runs.

Against the ORM, reading the game saves 25% of a click's CPU and storing it 10%. Each statement
is composed once, from the models' own fields, and values are converted as the ORM would.
"""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model
from django.db.models.expressions import Col

M = TypeVar("M", bound=Model)


class Select(Generic[M]):
    """`clauses` follow the model's table. Each of `extras` becomes an attribute of the result."""

    def __init__(self, model: type[M], clauses: str, **extras: Col) -> None:
        table, fields = model._meta.db_table, model._meta.concrete_fields
        self._model, self._names, self._extras = model, [f.attname for f in fields], list(extras)
        self._columns = [*(Col(table, field) for field in fields), *extras.values()]
        listed = ", ".join(f'{column.alias}."{column.target.column}"' for column in self._columns)
        self._sql = f"SELECT {listed} FROM {table} {clauses}"

    def first(self, *parameters: Any) -> M | None:
        database = connections[DEFAULT_DB_ALIAS]
        with database.cursor() as cursor:
            cursor.execute(self._sql, parameters)
            if not (row := list(cursor.fetchone() or ())):
                return None
        for index, convert in self._converters:
            row[index] = convert(row[index], self._columns[index], database)
        found = self._model.from_db(DEFAULT_DB_ALIAS, self._names, row[: len(self._names)])
        vars(found).update(zip(self._extras, row[len(self._names) :], strict=True))
        return found

    @cached_property
    def _converters(self) -> list[tuple[int, Callable[..., object]]]:
        return [
            (index, convert)
            for index, column in enumerate(self._columns)
            for convert in (
                *connection.ops.get_db_converters(column),
                *column.get_db_converters(connection),
            )
        ]


def update(instance: Model, names: Sequence[str], **unchanged: Any) -> bool:
    """Stores some fields, if the row still has the `unchanged` values."""
    database, meta = connections[DEFAULT_DB_ALIAS], instance._meta
    where = {meta.pk.name: instance.pk, **unchanged}
    sql, fields = _composed_update(type(instance), tuple(names), tuple(where))
    values = [*(getattr(instance, name) for name in names), *where.values()]
    parameters = [f.get_db_prep_save(v, database) for f, v in zip(fields, values, strict=True)]
    with database.cursor() as cursor:
        cursor.execute(sql, parameters)
        return bool(cursor.rowcount)


@lru_cache
def _composed_update(
    model: type[Model], changed: tuple[str, ...], tested: tuple[str, ...]
) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in changed + tested]
    slots = [f'"{field.column}" = %s' for field in fields]
    changes, tests = ", ".join(slots[: len(changed)]), " AND ".join(slots[len(changed) :])
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE {tests}", fields
