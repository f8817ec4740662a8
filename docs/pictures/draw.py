"""Draws the manual's pictures from the tables in experiments.md and from build/examples/unfold_roll."""

import re
import subprocess
import tempfile
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np

HERE = Path(__file__).parent


def draw_table(name: str, table: str, measure: str) -> None:
    head, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in table.splitlines())
    figure, axes = plt.subplots(figsize=(5.5, 3.4), layout="constrained")
    for column, label in enumerate(head[1:], 1):
        shown = [row for row in rows if row[column][0].isdigit()]
        values = [float(row[column].split()[0]) for row in shown]
        axes.plot([int(row[0]) for row in shown], values, "k:" if "Target" in label else "o-", label=label)
    axes.set(xlabel=head[0], ylabel=measure)
    axes.legend(frameon=False, loc="lower right")
    figure.savefig(HERE / f"{name}.png", dpi=100)


def draw_roll() -> None:
    with tempfile.NamedTemporaryFile() as file:
        subprocess.run([HERE.parents[1] / "build/examples/unfold_roll", file.name], check=True)
        x, y, z, along, across = np.loadtxt(file.name, delimiter=",").T
    figure = plt.figure(figsize=(9, 2.6), layout="constrained")
    grid = figure.add_gridspec(1, 2, width_ratios=(1, 2.4))
    rolled = figure.add_subplot(grid[0], projection="3d", elev=12, azim=-72)
    flat = figure.add_subplot(grid[1], aspect="equal")
    rolled.scatter(x, y, z, c=np.hypot(x, z), s=2)
    flat.scatter(along, across, c=np.hypot(x, z), s=3)
    for axes in (rolled, flat):
        axes.set_axis_off()
    figure.savefig(HERE / "unfolding.png", dpi=100)


digits, proteins = re.findall(r"(?:^\|.*\n)+", (HERE.parent / "experiments.md").read_text(), re.MULTILINE)
draw_table("digits", digits, "NMI of k-means")
draw_table("proteins", proteins, "Accuracy of 5 nearest neighbours")
draw_roll()
