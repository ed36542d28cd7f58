"""One browser and one built site for the whole run, served under a sub-path."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driving import Visits, launch
from tests.serving import marimo_serving, serving


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as host:
        yield host.url


@pytest.fixture
def host(site):
    """A server of the test's own, which it may slow down or break."""
    with serving(site) as host:
        yield host


@pytest.fixture
def servers():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def visits(browser, servers):
    """Fails the test on any problem in its pages, which close before anything in `servers` does."""
    visits = Visits(browser)
    yield visits
    problems = visits.problems()
    visits.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def open_lesson(visits, site_url):
    """Open a lesson of the built site, and wait until Python has run it."""

    def open_lesson(slug, fragment="", **options):
        return visits.open(_with_fragment(f"{site_url}{slug}/", fragment), **options)

    return open_lesson


@pytest.fixture
def open_page(visits, site_url):
    """Open a page that has no Python, such as "" or "teach/"."""

    def open_page(path="", fragment="", **options):
        return visits.open(_with_fragment(site_url + path, fragment), live=False, **options)

    return open_page


@pytest.fixture
def open_native(visits, servers):
    """Open a notebook file under native `marimo run`, or `marimo edit` with mode="edit"."""

    def open_native(notebook, fragment="", mode="run", **options):
        url = servers.enter_context(marimo_serving(notebook, mode))
        return visits.open(_with_fragment(url, fragment), **options)

    return open_native


def _with_fragment(url, fragment):
    return f"{url}#{fragment.removeprefix('#')}" if fragment else url
