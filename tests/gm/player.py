"""Someone at a terminal, whose stored game a test can look into."""

from gm.cli.sitting import Output, Sitting
from gm.service import LOCAL_USER, GameService


class Player:
    def __init__(self, table, save):
        self.table, self.service = table, GameService(table.settings)
        self._name, self._sitting = save.row.name, None

    @property
    def sitting(self):
        self._sitting = self._sitting or Sitting(self.service, self.service.open(LOCAL_USER, self._name))
        return self._sitting

    @property
    def save(self):
        return self.table.load(self._name)

    @property
    def seat(self):
        return self.sitting.update.seat

    @property
    def view(self):
        return self.save.view(self.seat)

    @property
    def legal(self):
        return [choice.line for choice in self.sitting.update.choices if not choice.extra]

    def open(self):
        return merged(self.sitting.open())

    def handle(self, line):
        return merged(self.sitting.handle(line))

    def story(self, output):
        """Once it is all told."""
        *_, story = output.story.story, *self.service.story_of(output.story)
        return story


def merged(steps):
    whole = Output()
    for step in steps:
        whole.log += step.log
        whole.screen += [*step.screen, *step.tips]
        whole.events = [*whole.events, *step.events]
        whole.story, whole.error = step.story or whole.story, whole.error or step.error
    return whole
