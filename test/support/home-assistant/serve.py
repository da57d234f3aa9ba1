"""Runs Home Assistant's core on loopback, with no front end, discovery or cloud.

Usage: serve.py FOLDER PORT COMPONENTS_JSON. Prints one line with two tokens once it is ready, and stops when its input closes.
"""

import asyncio
import json
import logging
import sys
from datetime import timedelta

import probatio
from homeassistant import auth, bootstrap, config_entries, core, loader
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN
from homeassistant.components import websocket_api
from homeassistant.components.http.config import async_get_and_load_store
from homeassistant.components.network import util as network
from homeassistant.core_config import async_process_ha_core_config
from homeassistant.setup import async_setup_component

import devices
from fixtures import Fixtures

CORE = ["homeassistant", "http", "auth", "api", "websocket_api", "config", "conversation", "scene", "script"]


async def token(hass: core.HomeAssistant, name: str, admin: bool = True) -> str:
    """A long-lived token of the user with this name. It outlasts a restart."""
    user = next((user for user in await hass.auth.async_get_users() if user.name == name), None)
    user = user or await hass.auth.async_create_user(name, group_ids=["system-admin" if admin else "system-users"])
    refresh = next(iter(user.refresh_tokens.values()), None) or await hass.auth.async_create_refresh_token(
        user, client_name=name, token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, access_token_expiration=timedelta(days=1)
    )
    return hass.auth.async_create_access_token(refresh)


def add_controls(hass: core.HomeAssistant) -> None:
    """Adds the WebSocket commands `test/NAME`, by which a test plays the house and its owner."""
    fixtures = Fixtures(hass)

    async def revoke(token: str) -> None:
        hass.auth.async_remove_refresh_token(hass.auth.async_validate_access_token(token))

    async def calls() -> list[dict]:
        return fixtures.calls

    controls = {
        "load": fixtures.load,
        "set": fixtures.set,
        "calls": calls,
        "revoke": revoke,
        "token": lambda **who: token(hass, **who),
    }
    for name, control in controls.items():

        @websocket_api.websocket_command({"type": f"test/{name}", probatio.Optional("with", default={}): dict})
        @websocket_api.async_response
        async def handle(_hass, connection, message, control=control) -> None:
            connection.send_result(message["id"], await control(**message["with"]))

        websocket_api.async_register_command(hass, handle)


async def main(folder: str, port: int, components: dict) -> None:
    # Home Assistant finds its own address by a route to a public one.
    network.async_get_source_ip = lambda _target: "127.0.0.1"
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, {})
    await bootstrap.async_load_base_functionality(hass)
    hass.auth = await auth.auth_manager_from_config(hass, [], [])
    await async_process_ha_core_config(hass, {"time_zone": "UTC", "internal_url": f"http://127.0.0.1:{port}"})
    # An address in the configuration is only on trial, and falls back to every interface. The stored one does not.
    (await async_get_and_load_store(hass)).stable.update(server_host=["127.0.0.1"], server_port=port, ip_ban_enabled=False)

    for name in dict.fromkeys([*CORE, *devices.KINDS, *components]):
        if not await async_setup_component(hass, name, components):
            raise SystemExit(f"Home Assistant could not set up {name}.")
    add_controls(hass)
    await hass.async_start()
    await hass.async_block_till_done()
    print(json.dumps({"token": await token(hass, "Sayso"), "ownersToken": await token(hass, "Owner")}), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    await hass.async_stop()


logging.basicConfig(level=logging.WARNING)
asyncio.run(main(sys.argv[1], int(sys.argv[2]), json.loads(sys.argv[3])))
