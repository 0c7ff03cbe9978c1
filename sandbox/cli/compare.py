"""`thin-ice compare`"""

from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from sandbox.cli.output import describe_settings, progress_bar, report
from sandbox.files.comparisons import comparison_csv, comparison_facts, comparison_for
from sandbox.files.disk import require_room_for, write_whole
from sandbox.files.setup import OPTIONS
from sandbox.files.worlds import find_world
from sandbox.learning.comparison import EXPLORING, GREEDY, Budget, Comparison
from sandbox.text import _
from sandbox.worlds.lake import Lake


def run(options: Namespace) -> None:
    budget = None
    if options.steps is not None or options.episodes is not None:
        budget = Budget(options.steps or options.episodes or 0, options.steps is None)
    given = {name: getattr(options, name, None) for name in OPTIONS}
    comparison = comparison_for(find_world(options.world), given, options.seeds, budget)
    for target in filter(None, (options.csv, options.plot)):
        require_room_for(Path(target), options.force)

    with ThreadPoolExecutor(1) as pool, progress_bar(_("Comparing")) as progress:
        work = pool.submit(comparison.run, options.threads)
        try:
            while wait([work], 0.1).not_done:
                progress(comparison.progress)
        finally:
            comparison.cancel()  # on Ctrl+C
        work.result()

    if options.csv:
        write_whole(Path(options.csv), comparison_csv(comparison), options.force)
    if options.plot:
        from sandbox.views.comparison_charts import comparison_picture  # needs pygame

        write_whole(Path(options.plot), comparison_picture(comparison), options.force)
    lake = {"lake": comparison.world.rows} if isinstance(comparison.world, Lake) else {}
    report(options.json, comparison_facts(comparison) | lake, _summary(comparison))


def _summary(comparison: Comparison) -> list[str]:
    def figure(number: int, kind: int) -> str:
        late = comparison.late(number, kind)
        return f"{late.mean:.4g} ± {late.high - late.mean:.2g}"

    table = [("", _("while exploring"), _("greedy"))] + [
        (contender.label, figure(number, EXPLORING), figure(number, GREEDY))
        for number, contender in enumerate(comparison.contenders)
    ]
    width = max(len(row[0]) for row in table)
    heading = _(
        "{measure} in the last fifth of training: the mean of {seeds:,} seeds, ± 95% confidence"
    )
    return [
        heading.format(measure=comparison.measure, seeds=comparison.seeds),
        *(f"{label:{width}}  {exploring:>18}  {greedy:>18}" for label, exploring, greedy in table),
        "",
        # Auto gives each method settings of its own, which a fair reader should see.
        *map(
            describe_settings,
            {c.settings.algorithm: c.settings for c in comparison.contenders[::-1]}.values(),
        ),
    ]
