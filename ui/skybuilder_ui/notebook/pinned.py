"""The pinned page, at the side of an encounter."""

from skybuilder.app.actions.pages import pin_page
from skybuilder_ui.notebook.editor.editor import PageEditor
from skybuilder_ui.text_size import fix_width
from skybuilder_ui.views.desk import AnyDesk
from skybuilder_ui.views.show_to_players import SHOW, can_show
from skybuilder_ui.views.view import PageView
from skybuilder_ui.widgets.buttons import Button
from skybuilder_ui.widgets.cards import frame
from skybuilder_ui.widgets.layout import column, row
from skybuilder_ui.widgets.secret_mark import LOCK
from skybuilder_ui.widgets.text import IconLabel

_WIDTH = 300


class PinnedPage(PageView):
    def __init__(self, desk: AnyDesk) -> None:
        super().__init__(desk)
        text = PageEditor(desk)
        text.target_wanted.connect(lambda target, heading: desk.link_followed.emit(target.id, heading))
        self.bind(text, lambda page: text.show_page(page.id))
        whole = Button(
            "",
            lambda: desk.link_followed.emit(self.page_id, ""),
            "quiet",
            name="Open in the notebook",
            icon="book-open",
        )
        unpin = Button(
            "",
            lambda: desk.send(pin_page.request(self.page_id, False), self),
            "quiet",
            name="Unpin",
            icon="pin-off",
        )
        show = Button(
            "", lambda: desk.show_wanted.emit(self.page_id, ""), "quiet", name=SHOW, icon="monitor-up"
        )
        head = row(
            IconLabel("GM", LOCK, "secret"),
            (self.label(lambda page: page.name, "strong"), 1),
            self.only_if(show, lambda _: can_show(desk)),
            whole,
            unpin,
            gap=6,
        )
        self.setLayout(column(frame("right", column(head, (text, 1), gap=2, margin=(8, 4)))))
        fix_width(self, _WIDTH)
