"""What the server holds: its database, catalog and arena."""

from fastapi import APIRouter

from caiwen.agents.resources import resources
from caiwen.catalog.words import Language
from caiwen.errors import CaiwenError, InputError
from caiwen.memory.store import name_of
from caiwen.serve.access import Refusal
from caiwen.serve.bodies import About, Contest
from caiwen.serve.browsing import Found, TableInfo, describe_table, search_catalog
from caiwen.serve.failures import unavailable
from caiwen.serve.routes.uploading import obstacle
from caiwen.serve.service import Caller, Shared

router = APIRouter(tags=["database"])


@router.get("/about")
def about(service: Shared, user: Caller, language: Language = "zh") -> About:
    """The database, what the caller may do, and questions that work on it."""
    settings, empty = service.settings, service.empty
    return About(
        database=name_of(settings),
        demo=not settings.db,
        empty=empty,
        model=settings.model,
        today=None if empty else resources(settings).today,
        can_import=user.editor and not obstacle(service),
        can_correct=user.editor,
        has_arena=service.arena is not None,
        suggestions=[] if empty else service.suggestions.offered(language),
    )


@router.get("/catalog")
def catalog(service: Shared, q: str = "", language: Language = "zh") -> Found:
    """Every table, or the tables, columns, measures and things that match `q`."""
    return Found(tables=[]) if service.empty else search_catalog(service.caiwen, q, language)


@router.get("/catalog/{table:path}")
def table(service: Shared, table: str, language: Language = "zh") -> TableInfo:
    """One table's columns, with their labels, units and words."""
    service.need_data()
    resources(service.settings)  # so that a fault of the database is not taken for a missing table
    try:
        return describe_table(service.caiwen, table, language)
    except InputError as error:
        raise Refusal(404, str(error)) from None


@router.get("/arena")
def arena(service: Shared) -> Contest:
    """The season's rules and standings."""
    if service.arena is None:
        raise Refusal(404, "This server has no arena; start it with --arena FILE.")
    try:
        return Contest(rules=service.arena.rules(), standings=service.arena.standings())
    except CaiwenError as error:
        raise unavailable("The arena's ledger", error) from None
