"""The one service under every front end, and the types that it takes and returns."""

from engine.game import MAX_WORDS
from gm.games.kit import MAX_RUNGS, Campaign, CardButton
from gm.llm.progress import Progress, Watcher
from gm.service.actions import MAX_LINE, Action, NewGame
from gm.service.commands import Proposed, is_concession, is_end_of_turn, warned_choice
from gm.service.communities import CommunityRules
from gm.service.daily import daily_save
from gm.service.games import GameService
from gm.service.help import usage_table
from gm.service.links import DeadLink, Link
from gm.service.policy import Limits, NotSeated
from gm.service.reminders import Reminder
from gm.service.saves import NotOwn
from gm.service.starting import CommunityFull, check_new_game
from gm.service.subscription import POLL_SECONDS
from gm.service.updates import Blocks, Choice, Lookup, Person, Reply, Story, Update
from gm.service.users import LOCAL_USER, Login, User
from gm.store.faults import Unreachable, Unwritable
from gm.store.games import MAX_SEED, Listed, NoSuchSave
from gm.store.invitations import Invitation
from gm.store.places import Place

__all__ = [
    "LOCAL_USER", "MAX_LINE", "MAX_RUNGS", "MAX_SEED", "MAX_WORDS", "POLL_SECONDS",
    "Action", "Blocks", "Campaign", "CardButton", "Choice", "CommunityFull", "CommunityRules",
    "DeadLink", "GameService", "Invitation", "Limits", "Link", "Listed", "Login", "Lookup",
    "NewGame", "NoSuchSave", "NotOwn", "NotSeated", "Person", "Place", "Progress", "Proposed", "Reminder",
    "Reply", "Story", "Unreachable", "Unwritable", "Update", "User", "Watcher", "check_new_game",
    "daily_save", "is_concession", "is_end_of_turn", "usage_table", "warned_choice",
]  # fmt: skip
