"""The services behind the staff's commands, gathered for the dashboard."""

from typing import NamedTuple

from mud.admin.accounts import AccountList
from mud.admin.bans import Bans
from mud.admin.building.service import Building
from mud.admin.moderation import Moderation
from mud.admin.reports import Reports


class StaffTools(NamedTuple):
    moderation: Moderation
    accounts: AccountList
    bans: Bans
    reports: Reports
    building: Building
