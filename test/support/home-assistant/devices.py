"""Simulated devices behind Home Assistant's real entity classes, which check each service call and derive each state."""

import asyncio
from functools import reduce
from importlib import import_module
from operator import or_

from homeassistant.components import (
    alarm_control_panel, binary_sensor, climate, cover, fan, humidifier, light, lock, media_player, sensor, switch, todo, vacuum, valve,
)
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity import Entity


def constant(value):
    """Reads a name such as `cover.CoverDeviceClass.GARAGE`."""
    if not isinstance(value, str) or value.count(".") != 2:
        return value
    domain, enum, member = value.split(".")
    return getattr(import_module(f"homeassistant.components.{domain}"), enum)[member]


class Device(Entity):
    """A `fault` is `unavailable`, `deaf` (takes a call and does nothing), `broken` (fails it) or `stuck` (never returns)."""

    _attr_should_poll = False
    fault: str | None = None
    defaults: dict = {}
    renamed: dict[str, str] = {}

    def __init__(self, spec: dict) -> None:
        self.entity_id = self._attr_unique_id = spec["id"]
        self._attr_name = spec["name"]
        self.put(self.defaults)
        self.take(spec)

    def put(self, values: dict) -> None:
        for name, value in values.items():
            setattr(self, f"_attr_{self.renamed.get(name, name)}", value)

    def take(self, spec: dict) -> None:
        attributes = {name: constant(value) for name, value in (spec.get("attributes") or {}).items()}
        if "supported_features" in attributes:
            domain = self.entity_id.split(".")[0]
            flags = getattr(import_module(f"homeassistant.components.{domain}"), {"todo": "TodoList"}.get(domain, domain.title().replace("_", "")) + "EntityFeature")
            attributes["supported_features"] = flags(reduce(or_, map(constant, attributes["supported_features"]), 0))
        state = spec.get("state")
        if state is not None:
            self.put(self.of_state({True: "on", False: "off"}[state] if isinstance(state, bool) else state))
        elif attributes.get("brightness"):
            self.put({"is_on": True})
        self.put(attributes)
        self.fault = spec.get("fault")
        self._attr_available = self.fault != "unavailable"

    def of_state(self, state: str) -> dict:
        return {"is_on": state == "on"}

    async def become(self, **values) -> None:
        if self.fault == "broken":
            raise HomeAssistantError("The device refused.")
        if self.fault == "stuck":
            await asyncio.Event().wait()
        if self.fault != "deaf":
            self.put(values)
            self.async_write_ha_state()


def sets(**values):
    """A service that always has this outcome."""

    async def service(self: Device, *_given, **_named) -> None:
        await self.become(**values)

    return service


def keeps(name: str):
    """A service that stores its one argument."""

    async def service(self: Device, *given, **named) -> None:
        await self.become(**{name: (*given, *named.values())[0]})

    return service


class Switch(Device, switch.SwitchEntity):
    defaults = {"is_on": False}
    async_turn_on, async_turn_off = sets(is_on=True), sets(is_on=False)


class Light(Device, light.LightEntity):
    defaults = {"is_on": False, "supported_color_modes": ["onoff"], "min_color_temp_kelvin": 2000, "max_color_temp_kelvin": 6500}
    async_turn_off = sets(is_on=False)

    def take(self, spec: dict) -> None:
        super().take(spec)
        modes = [light.ColorMode(mode) for mode in self._attr_supported_color_modes]
        self.put({"supported_color_modes": modes, "color_mode": modes[0]})

    async def async_turn_on(self, **values) -> None:
        modes = [name.removesuffix("_kelvin").removesuffix("_color") for name in values if "color" in name]
        await self.become(is_on=True, **values, **{"color_mode": light.ColorMode(mode) for mode in modes})


class Fan(Device, fan.FanEntity):
    defaults = {"percentage": 0}
    async_turn_off, async_set_percentage, async_oscillate = sets(percentage=0), keeps("percentage"), keeps("oscillating")

    def take(self, spec: dict) -> None:
        super().take(spec)
        self._attr_supported_features |= fan.FanEntityFeature.TURN_ON | fan.FanEntityFeature.TURN_OFF

    def of_state(self, state: str) -> dict:
        return {"percentage": 100 if state == "on" else 0}

    async def async_turn_on(self, percentage: int | None = None, preset_mode: str | None = None, **_) -> None:
        await self.become(percentage=percentage or 100)


class Cover(Device, cover.CoverEntity):
    defaults = {"current_position": 0}
    renamed = {"current_position": "current_cover_position"}
    async_open_cover, async_close_cover = sets(current_position=100), sets(current_position=0)
    async_set_cover_position, async_stop_cover = keeps("current_position"), sets()

    def of_state(self, state: str) -> dict:
        return {"current_position": 100 if state in ("open", "on") else 0}

    @property
    def is_closed(self) -> bool:
        return self.current_cover_position == 0


class Valve(Device, valve.ValveEntity):
    defaults = {"current_position": 0, "reports_position": False}
    renamed = {"current_position": "current_valve_position"}
    async_open_valve, async_close_valve = sets(current_position=100), sets(current_position=0)
    async_set_valve_position, async_stop_valve, of_state = keeps("current_position"), sets(), Cover.of_state

    @property
    def is_closed(self) -> bool:
        return self.current_valve_position == 0


class Lock(Device, lock.LockEntity):
    async_lock, async_unlock = sets(is_locked=True), sets(is_locked=False)

    def of_state(self, state: str) -> dict:
        return {"is_locked": state == "locked"}


class Alarm(Device, alarm_control_panel.AlarmControlPanelEntity):
    defaults = {"alarm_state": "disarmed", "code_arm_required": False}
    async_alarm_disarm, async_alarm_arm_away = sets(alarm_state="disarmed"), sets(alarm_state="armed_away")
    async_alarm_arm_home, async_alarm_arm_night = sets(alarm_state="armed_home"), sets(alarm_state="armed_night")

    def of_state(self, state: str) -> dict:
        return {"alarm_state": state}


class Vacuum(Device, vacuum.StateVacuumEntity):
    async_start, async_pause = sets(activity="cleaning"), sets(activity="paused")
    async_stop, async_return_to_base = sets(activity="idle"), sets(activity="returning")

    def of_state(self, state: str) -> dict:
        return {"activity": state}


class Climate(Device, climate.ClimateEntity):
    defaults = {
        "unit_of_measurement": "°C", "hvac_mode": "off", "hvac_modes": ["off", "heat"], "fan_mode": None, "fan_modes": [],
        "target_temp_low": None, "target_temp_high": None,
    }
    renamed = {
        "unit_of_measurement": "native_temperature_unit",
        "current_temperature": "native_current_temperature",
        "target_temperature": "native_target_temperature",
        "temperature": "native_target_temperature",
        "target_temp_low": "native_target_temperature_low",
        "target_temp_high": "native_target_temperature_high",
    }
    async_set_hvac_mode = keeps("hvac_mode")

    def of_state(self, state: str) -> dict:
        return {"hvac_mode": state}

    async def async_set_temperature(self, entity_id: list[str] | None = None, **values) -> None:
        await self.become(**values)


class Humidifier(Device, humidifier.HumidifierEntity):
    defaults = {"is_on": False}
    async_turn_on, async_turn_off, async_set_humidity = sets(is_on=True), sets(is_on=False), keeps("target_humidity")


class Player(Device, media_player.MediaPlayerEntity):
    defaults = {"state": "off", "volume_level": 0.5, "is_volume_muted": False, "media_track": 0}
    async_turn_on, async_turn_off = sets(state="on"), sets(state="off")
    async_media_play, async_media_pause, async_media_stop = sets(state="playing"), sets(state="paused"), sets(state="idle")
    async_set_volume_level, async_mute_volume = keeps("volume_level"), keeps("is_volume_muted")

    def of_state(self, state: str) -> dict:
        return {"state": state}

    async def async_media_next_track(self) -> None:
        await self.become(state="playing", media_track=self.media_track + 1)

    async def async_media_previous_track(self) -> None:
        await self.become(state="playing", media_track=self.media_track - 1)

    async def async_play_media(self, media_type: str, media_id: str, **_) -> None:
        await self.become(state="playing", media_content_id=media_id, media_title=media_id)

    async def async_search_media(self, query: media_player.SearchMediaQuery) -> media_player.SearchMedia:
        """Searches the titles in the attribute `library`."""
        titles = [title for title in getattr(self, "_attr_library", []) if query.search_query.lower() in title.lower()]
        kind = {"media_class": "track", "media_content_type": "music", "can_play": True, "can_expand": False}
        return media_player.SearchMedia(result=[media_player.BrowseMedia(title=title, media_content_id=title, **kind) for title in titles])


class Todo(Device, todo.TodoListEntity):
    def take(self, spec: dict) -> None:
        super().take(spec)
        items = [{"summary": item} if isinstance(item, str) else item for item in (spec.get("attributes") or {}).get("todo_items", [])]
        self._attr_todo_items = [
            todo.TodoItem(item["summary"], str(at), todo.TodoItemStatus(item.get("status", "needs_action"))) for at, item in enumerate(items)
        ]

    def of_state(self, state: str) -> dict:
        return {}

    async def async_create_todo_item(self, item: todo.TodoItem) -> None:
        added = todo.TodoItem(item.summary, f"{len(self.todo_items)} {item.summary}", item.status)
        await self.become(todo_items=[*self.todo_items, added])

    async def async_update_todo_item(self, item: todo.TodoItem) -> None:
        await self.become(todo_items=[item if old.uid == item.uid else old for old in self.todo_items])

    async def async_delete_todo_items(self, uids: list[str]) -> None:
        await self.become(todo_items=[item for item in self.todo_items if item.uid not in uids])


class Sensor(Device, sensor.SensorEntity):
    renamed = {"unit_of_measurement": "native_unit_of_measurement"}

    def of_state(self, state: str) -> dict:
        return {"native_value": state}


class BinarySensor(Device, binary_sensor.BinarySensorEntity):
    defaults = {"is_on": False}


KINDS: dict[str, type[Device]] = {
    "alarm_control_panel": Alarm, "binary_sensor": BinarySensor, "climate": Climate, "cover": Cover, "fan": Fan,
    "humidifier": Humidifier, "light": Light, "lock": Lock, "media_player": Player, "sensor": Sensor, "switch": Switch,
    "todo": Todo, "vacuum": Vacuum, "valve": Valve,
}
