"""Invite players: a code and a link for each, one at a time."""

from PySide6.QtWidgets import QApplication

from skybuilder.basics.errors import NotPossible
from skybuilder_ui.inviting.invitation import Invitation
from skybuilder_ui.inviting.networks import Network, networks
from skybuilder_ui.inviting.qr_code import QrCode
from skybuilder_ui.text_size import px
from skybuilder_ui.web.server import SCREEN
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.dialog import Dialog
from skybuilder_ui.widgets.fields import Choice, LineField
from skybuilder_ui.widgets.layout import boxed, column, row
from skybuilder_ui.widgets.marks import Glance
from skybuilder_ui.widgets.nav_list import Nav, NavList
from skybuilder_ui.widgets.text import IconLabel, Label, hint

_SIDE = 344
_SCREEN_KEY = "screen"  # In the list, where an empty key means none.
_BLURB = "Each player joins the same Wi-Fi and scans their own code. They need no app, account or internet."
_UNENCRYPTED = (
    "Use a network that you trust: whoever has a link can play that character, "
    "and others on the network could read it."
)
_NO_NETWORK = (
    "No home network was found. Join the players’ Wi-Fi or a phone’s hotspot and press Look again, "
    "or choose a network yourself."
)
_TO_TRY = (
    "Put the phones on this network, with their mobile data and VPN off.",
    "Guest, hotel and café Wi-Fi keep devices apart. Use the main network, or a phone’s hotspot.",
    "Let Skybuilder through this computer’s firewall. On Windows, mark the network as Private.",
    "Choose another network above, and have everyone scan again.",
)


class InviteDialog(Dialog):
    """Opening it starts listening, on the likely network if there is one. Closing it stops nothing."""

    def __init__(self, invitation: Invitation) -> None:
        super().__init__(invitation.desk.screen, "Invite players", _BLURB, width=960)
        self._invitation, self._guest = invitation, next(iter(invitation.guests()))
        self._network: Choice[Network | None] = Choice("Network", {None: ""})
        self._network.edited.connect(self._listen)
        self._guests = NavList("Players")
        self._guests.inset = 4
        self._guests.chosen.connect(self._choose)
        guests = frame("inset", column(self._guests, margin=(0, 4)))
        guests.setFixedWidth(px(230))
        self._name, self._instead = Label(role="heading"), Label(role="muted", wrap=True)
        self._code = QrCode(_SIDE)
        self._link = LineField("Link")
        self._link.setReadOnly(True)
        self._copy = Button("Copy link", self._copy_link, icon="copy")
        self._renew = Button("New link", lambda: invitation.renew(self._guest), icon="refresh-cw")
        self._renew.rename("New link", "The old link stops working.")
        self._revoke = Button("Revoke", lambda: invitation.revoke(self._guest), icon="ban")
        self._blank = frame("inset", column(None, self._instead, None, margin=24))
        self._blank.setFixedSize(_SIDE, _SIDE)
        buttons = row(self._copy, self._renew, self._revoke, None, gap=6)
        middle = boxed(column(self._name, self._code, self._blank, self._link, buttons, None, gap=6))
        middle.setFixedWidth(max(_SIDE, px(_SIDE)))
        advice = column(
            IconLabel("Not encrypted", "lock-open", "strong"),
            Label(_UNENCRYPTED, wrap=True),
            frame("rule"),
            IconLabel("If nobody can connect", "wifi-off", "strong"),
            *(Label(each, "muted", wrap=True) for each in _TO_TRY),
            None,
        )
        self._state = hint()
        self._switch = Button("", self._turn)
        again = Button("Look again", self._look_again, "quiet", help="For a network that you just joined")
        self.add(row(Label("Network", "strong"), self._network, again, None))
        self.add(row(guests, middle, (advice, 1), gap=18))
        self.footer.insertWidget(0, self._switch)
        self.footer.insertWidget(1, self._state, 100)
        invitation.changed.connect(self._show)
        invitation.desk.changed.connect(self._show)
        self._find_networks()
        self._listen(self._network.value)

    def open(self) -> None:
        super().open()
        self._guests.setFocus()

    def _find_networks(self) -> None:
        found, last = networks(), self._invitation.network
        options: dict[Network | None, str] = {each: each.title for each in found}
        if last and last not in found and self._invitation.server:
            options[last] = f"{last.address} · This computer has left that network"
        chosen = last if last in options else next((each for each in found if each.is_likely), None)
        self._network.set_options(options if chosen else {None: "Choose a network"} | options)
        self._network.set_value(chosen)

    def _look_again(self) -> None:
        """It starts only where there was no network before: after Stop, the port stays closed."""
        had_none = self._network.value is None
        self._find_networks()
        self._listen(self._network.value if had_none else None)

    def _listen(self, network: Network | None) -> None:
        invitation = self._invitation
        self.refusal.hide()
        try:
            if network and not (invitation.server and network == invitation.network):
                invitation.listen(network)
        except NotPossible as error:
            self.refused(error)
        if invitation.server:
            self._network.set_value(invitation.network)
        self._show()

    def _turn(self) -> None:
        if self._invitation.server:
            self._invitation.stop()
        else:
            self._listen(self._network.value)

    def _choose(self, key: str) -> None:
        self._guest = SCREEN if key == _SCREEN_KEY else key
        self._show()

    def _copy_link(self) -> None:
        QApplication.clipboard().setText(self._link.value)
        self._copy.show_icon("check")

    def _show(self) -> None:
        invitation, server = self._invitation, self._invitation.server
        guests, connected = invitation.guests(), invitation.connected()
        self._guest = self._guest if self._guest in guests else SCREEN
        entries = [self._entry(guest, name, connected.get(guest, 0)) for guest, name in guests.items()]
        self._guests.show_items(entries, self._guest or _SCREEN_KEY)
        self._name.setText(guests[self._guest])
        if (link := invitation.link(self._guest)) != self._link.value:
            self._link.set_value(link)
            self._link.setCursorPosition(0)
            self._copy.show_icon("copy")
        if link:
            self._code.show_link(link)
        self._code.setVisible(bool(link))
        self._blank.setVisible(not link)
        stopped = "Nobody is invited, and no port is open." if self._network.value else _NO_NETWORK
        self._instead.setText("This link is revoked. New link lets them in again." if server else stopped)
        for control in (self._link, self._copy, self._revoke):
            control.setEnabled(bool(link))
        self._renew.setEnabled(server is not None)
        self._switch.setText("Stop inviting" if server else "Start inviting")
        self._switch.setEnabled(self._network.value is not None)
        place = server.origin.removeprefix("http://") if server else ""
        self._state.setText(place and f"Listening on {place} until you stop or close the campaign.")

    def _entry(self, guest: str, name: str, devices: int) -> Nav:
        desk = self._invitation.desk
        if devices:
            state = f"● Connected on {devices} devices" if devices > 1 else "● Connected"
        else:
            state = "Revoked" if guest in self._invitation.revoked else "Not connected"
        who = desk.campaign.find(guest)
        face = desk.view.face(who) if who else None
        return Nav(guest or _SCREEN_KEY, name, Glance(text=state), face=face, icon="tv")
