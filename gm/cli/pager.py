"""Printing for a reader: nothing that matters scrolls away before it has been seen."""

from collections.abc import Callable, Sequence

from gm.cli import output
from gm.cli.fitting import fit, is_cramped
from gm.cli.layout import lay_out
from gm.games.blocks import Block, Card, Heading


def room() -> int:
    """The lines above the prompt."""
    return output.console().height - 1


def _height(blocks: Sequence[Block]) -> int:
    return len(lay_out(blocks, output.width(), follows=True))


def _sections(blocks: Sequence[Block]) -> list[list[Block]]:
    sections: list[list[Block]] = []
    for block in blocks:
        if not sections or isinstance(block, Heading):
            sections.append([])
        sections[-1].append(block)
    return sections


class Pager:
    def __init__(self, pause: Callable[[], None]) -> None:
        self._pause = pause
        self._unread = 0
        """The lines printed since the reader last pressed a key."""
        self._must_stop = False

    def mark_read(self) -> None:
        self._unread, self._must_stop = 0, False

    def _wait(self) -> None:
        self._pause()
        self.mark_read()

    def stop_if_due(self) -> None:
        if self._must_stop:
            self._wait()

    def add(self, blocks: Sequence[Block]) -> None:
        """Lines that belong to what was printed last."""
        output.show(blocks)
        self._unread += _height(blocks)

    def log(self, blocks: Sequence[Block]) -> None:
        for section in _sections(blocks):
            if isinstance(first := section[0], Heading):
                self.stop_if_due()
            if isinstance(first, Heading) and first.stop:
                self._whole(section)
                self._must_stop = True
            else:
                self.add(section)

    def _whole(self, section: list[Block]) -> None:
        """Cards that come with their flavour are new to the reader, and take the pages that they need."""
        if not any(isinstance(block, Card) and block.flavor for block in section):
            section = fit(section, output.width(), room(), above=self._unread)
        self.in_pages(section)

    def in_pages(self, blocks: Sequence[Block]) -> None:
        page: list[Block] = []
        for block in blocks:
            headings = page[-1:] if page and isinstance(page[-1], Heading) else []
            if page != headings and _height([*page, block]) > room():
                self.add(page[: len(page) - len(headings)])
                self._wait()
                page = headings
            page.append(block)
        self.add(page)

    def board(self, blocks: Sequence[Block], tips: Sequence[Block] = ()) -> None:
        """Tips that would crowd it are read first."""
        self.stop_if_due()
        if tips and is_cramped(blocks, output.width(), room(), below=_height(tips)):
            self.add(tips)
            self._wait()
            tips = ()
        fitted = fit([*blocks, *tips], output.width(), room(), above=self._unread)
        if any(isinstance(block, Card) and block.whole for block in blocks):
            self.in_pages(fitted)
        else:
            self.add(fitted)
