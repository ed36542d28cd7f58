"""What run.py does on machines that lack something. No program really runs here."""

import os
import shutil

import pytest

import run


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """`machine(rule)` makes each command succeed if `rule(command, earlier)` says so, and gives the list."""

    def machine(rule, apt=True):
        ran = []

        def succeeds(*command, quiet=False):
            ran.append("launch" if run.LAUNCH_BROWSER in command else " ".join(command))
            return rule(ran[-1], "\n".join(ran[:-1]))

        monkeypatch.setattr(run, "succeeds", succeeds)
        monkeypatch.setattr(run, "VENV", tmp_path)
        monkeypatch.setattr(shutil, "which", lambda name: name if apt or name != "apt-get" else None)
        monkeypatch.setattr(os, "geteuid", lambda: 0, raising=False)
        return ran

    return machine


def test_installs_once_and_again_only_for_more(machine):
    ran = machine(lambda command, earlier: True)
    for extras in ["", "", "[dev]", "[dev]", ""]:
        run.install(extras)
    assert [command.split()[-1] for command in ran if " -e " in command] == [".", ".[dev]"]


def test_a_failed_install_is_not_remembered(machine):
    machine(lambda command, earlier: " -e " not in command)
    for _ in range(2):
        with pytest.raises(SystemExit, match="pip could not install"):
            run.install("")


def test_without_ensurepip_the_systems_pip_fills_the_venv(machine):
    ran = machine(lambda command, earlier: command.endswith(("--without-pip", "install pip")))
    run.make_venv()
    assert ran[-1].endswith(f"--python {run.PYTHON} install pip")


def test_with_no_pip_at_all_it_names_the_package(machine):
    machine(lambda command, earlier: command.endswith("--without-pip"))
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        run.make_venv()


@pytest.mark.parametrize(
    ("cure", "last_tried"),
    [("", []), ("playwright install", ["playwright"]), ("recommends chromium", ["apt-get"])],
)
def test_gets_a_browser_only_if_none_starts(machine, cure, last_tried):
    ran = machine(lambda command, earlier: command != "launch" or cure in earlier)
    run.get_browser()
    tried = [tool for tool in ("playwright", "apt-get") if any(tool in command for command in ran)]
    assert tried[-1:] == last_tried


def test_says_what_to_do_when_no_browser_can_be_had(machine):
    machine(lambda command, earlier: False, apt=False)
    with pytest.raises(SystemExit, match="BUZZLITE_BROWSER"):
        run.get_browser()


def test_a_failed_check_fails_the_run_and_the_others_still_run(machine, capsys):
    ran = machine(lambda command, earlier: "mypy" not in command)
    assert run.check() == 1
    assert "Failed: mypy\n" in capsys.readouterr().out and ran[-1].endswith("check")
