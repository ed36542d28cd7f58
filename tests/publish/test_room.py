import socket
from types import SimpleNamespace

import psutil

from buzzlite.publish import room


def test_a_busy_usual_port_gives_way_to_the_next(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr(room, "USUAL_PORT", busy.getsockname()[1])
        with room.open_server(tmp_path, None, whole_room=False) as server:
            assert server.server_address[0] == "127.0.0.1"
            assert server.server_address[1] > room.USUAL_PORT


def test_the_rooms_network_comes_before_virtual_ones(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "Ethernet 2": "169.254.3.4",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "172.20.0.1",
        "unplugged": "10.0.0.9",
        "Wi-Fi": "192.168.1.20",
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    entries = {
        name: [
            SimpleNamespace(family=socket.AF_INET6, address="fe80::1"),
            SimpleNamespace(family=socket.AF_INET, address=address),
        ]
        for name, address in cards.items()
    }
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    assert room.own_addresses() == ["192.168.1.20", "172.17.0.1", "172.20.0.1", "169.254.3.4"]
