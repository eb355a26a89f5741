"""Command lines as the help and the manual print them, and a shell to run them in."""

import os
import shlex
import subprocess
import sysconfig
import venv
from pathlib import Path

import typer

from sodzoo.cli import app

ROOT_COMMAND = typer.main.get_command(app)


def command_lines(script):
    lines = script.replace("\\\n", " ").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def commands(group=ROOT_COMMAND, path=()):
    """Each command that does something, by its words."""
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name), command


def parse(words):
    """Check a line against the real options, without running it. Returns its command's words."""
    path, command = next(x for x in commands() if tuple(words[1 : len(x[0]) + 1]) == x[0])
    command.make_context(" ".join(path), words[len(path) + 1 :])
    return path


def throwaway_shell(folder):
    """Runs a script where `pip install` goes to a throwaway environment that also sees ours."""
    venv.create(environment := folder / "venv")
    packages = sysconfig.get_path("purelib", vars={"base": environment})
    Path(packages, "ours.pth").write_text(
        f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"
    )
    commands = "".join(
        f'{name}() {{ python -m {name} "$@"; }}\n' for name in ("pip", "pytest", "sodzoo")
    )
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}  # pip reads the latter inverted

    def run(script):
        path = f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"
        result = subprocess.run(
            ["bash", "-euc", commands + script],
            cwd=folder,
            env=os.environ | offline | {"PATH": path},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run
