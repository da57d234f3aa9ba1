"""Loads a home, in the format of the fixtures of Home Assistant's model leaderboard, into the registries."""

from types import MappingProxyType

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry
from homeassistant.helpers.entity_component import DATA_INSTANCES

from devices import KINDS, Device


class Fixtures:
    def __init__(self, hass: HomeAssistant) -> None:
        self.hass = hass
        self.entities: dict[str, Device] = {}
        self.plain: list[str] = []
        self.calls: list[dict] = []
        hass.bus.async_listen(EVENT_CALL_SERVICE, self.note)

    @callback
    def note(self, event: Event) -> None:
        self.calls.append({**event.data, "at": event.time_fired_timestamp * 1000})

    async def owner(self) -> str:
        """The registry takes only devices that belong to a config entry. This one is never set up."""
        entries = self.hass.config_entries
        if not entries.async_entries("fixtures"):
            entry = ConfigEntry(
                domain="fixtures", title="Fixtures", data={}, options={}, source="user", version=1, minor_version=1,
                unique_id=None, discovery_keys=MappingProxyType({}), subentries_data=None,
            )
            entries._entries[entry.entry_id] = entry
        return entries.async_entries("fixtures")[0].entry_id

    async def load(self, home: dict) -> dict[str, str]:
        """Replaces the last home, and returns the registry's id for each device."""
        hass, owner = self.hass, await self.owner()
        areas, floors = area_registry.async_get(hass), floor_registry.async_get(hass)
        devices, entities = device_registry.async_get(hass), entity_registry.async_get(hass)
        for entity_id, entity in self.entities.items():
            await entity.async_remove(force_remove=True)
            entities.async_remove(entity_id)
        for entity_id in self.plain:
            hass.states.async_remove(entity_id)
        for device in device_registry.async_entries_for_config_entry(devices, owner):
            devices.async_remove_device(device.id)
        for area in list(areas.async_list_areas()):
            areas.async_delete(area.id)
        for floor in list(floors.async_list_floors()):
            floors.async_delete(floor.floor_id)

        area_ids, device_ids = {}, {}
        for area in home.get("areas", []):
            name = area.get("floor")
            floor = name and (floors.async_get_floor_by_name(name) or floors.async_create(name))
            made = areas.async_create(area["name"], floor_id=floor and floor.floor_id, aliases=set(area.get("aliases", [])))
            area_ids[area["id"]] = made.id
        for device in home.get("devices", []):
            made = devices.async_get_or_create(config_entry_id=owner, identifiers={("fixtures", device["id"])}, name=device["name"])
            devices.async_update_device(made.id, area_id=area_ids.get(device.get("area")))
            device_ids[device["id"]] = made.id

        specs = [spec for spec in home["entities"] if spec["id"].split(".")[0] in KINDS]
        self.entities = {spec["id"]: KINDS[spec["id"].split(".")[0]](spec) for spec in specs}
        for domain in KINDS:
            await hass.data[DATA_INSTANCES][domain].async_add_entities(
                [entity for entity_id, entity in self.entities.items() if entity_id.startswith(f"{domain}.")]
            )
        for spec in specs:
            device = device_ids.get(spec.get("device"))
            entities.async_update_entity(
                spec["id"],
                device_id=device,
                area_id=None if device else area_ids.get(spec.get("area")),
                aliases=[entity_registry.COMPUTED_NAME, *spec.get("aliases", [])],
            )
        # Those of other domains, such as the weather, are only states.
        self.plain = [spec["id"] for spec in home["entities"] if spec["id"] not in self.entities]
        await self.set({spec["id"]: spec for spec in home["entities"] if spec["id"] in self.plain})
        hidden = {spec["id"] for spec in specs if not spec.get("exposed", True)}
        for entity_id in hass.states.async_entity_ids():
            is_device = entity_id in self.plain or entity_id.split(".")[0] in (*KINDS, "scene", "script", "group")
            async_expose_entity(hass, "conversation", entity_id, is_device and entity_id not in hidden)
        await hass.async_block_till_done()
        self.calls.clear()
        return device_ids

    async def set(self, changes: dict[str, dict]) -> None:
        """Changes devices as if by hand, with no service call."""
        for entity_id, change in changes.items():
            if entity := self.entities.get(entity_id):
                entity.take(change)
                entity.async_write_ha_state()
                continue
            before = self.hass.states.get(entity_id)
            attributes = {**(before.attributes if before else {"friendly_name": change["name"]}), **change.get("attributes", {})}
            self.hass.states.async_set(entity_id, str(change.get("state", "unknown")), attributes)
