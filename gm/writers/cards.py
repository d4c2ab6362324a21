"""Trying cards outside a game: a starting deck, or one battle."""

from pathlib import Path

from gm.content.backdrop import Backdrop
from gm.content.game_content import GameContent
from gm.content.themes import check_theme
from gm.files.finding import find
from gm.files.writing import new_file
from gm.games import kit_for
from gm.games.arena.position import referee as referee
from gm.games.kit import AnyKit, Deck
from gm.llm.progress import Watcher
from gm.settings import Settings
from gm.writers.unsaved import unsaved_content


def deal(
    settings: Settings,
    game: str,
    theme: str,
    *,
    seed: int | None,
    voice: str | None,
    watcher: Watcher | None,
    picture: Path | None = None,
    campaign: str | None = None,
) -> tuple[Deck, list[str]]:
    """The deck, and notices of what went wrong on the way. `picture` is a new file to draw it in."""
    kit, theme = kit_for(game), check_theme(theme)
    content = unsaved_content(settings, seed=seed, voice=voice, watcher=watcher)
    if campaign:
        find(settings.home, f"campaigns/{kit.name}", ".toml", campaign, "campaign")
        content.backdrop = Backdrop(game=kit.name, campaign=campaign)
    content.voice()
    made = _deal_and_draw(kit, theme, content, picture) if picture else kit.content.deck(theme, content)
    return made, content.notices()


def _deal_and_draw(kit: AnyKit, theme: str, content: GameContent, file: Path) -> Deck:
    from gm.pictures.files import encoded, format_of
    from gm.pictures.sheet import sheet

    format = format_of(file)
    with new_file(file) as draft:  # a bad name is refused before a model is paid
        made, gallery = kit.content.deck(theme, content), content.gallery(content.warn)
        for face in reversed(made.faces):
            gallery.order(face.portrait)
        gallery.wait()
        packs = filter(None, map(content.library.pack_file, made.subjects))
        emblems = [emoji for pack in packs if (emoji := content.library.read_pack(pack).emoji)]
        title = made.theme[:1].upper() + made.theme[1:]
        drawn = sheet(made.faces, gallery.art, title=title, subtitle=kit.title, emblems=emblems)
        draft.write_bytes(encoded(drawn, format))
    return made
