//! Asks the accessibility bus what the screen reader listens to.

use zbus::blocking::{Connection, connection};

pub fn live_regions_have_a_listener() -> zbus::Result<bool> {
    let bus = connection::Builder::address(accessibility_bus_address()?.as_str())?.build()?;
    let registry = Some("org.a11y.atspi.Registry");
    let path = "/org/a11y/atspi/registry";
    let reply = bus.call_method(registry, path, registry, "GetRegisteredEvents", &())?;
    let listeners: Vec<(String, String)> = reply.body().deserialize()?;
    Ok(listeners.iter().any(|(_, event)| event.to_lowercase().starts_with("object:announcement")))
}

fn accessibility_bus_address() -> zbus::Result<String> {
    if let Ok(address) = std::env::var("AT_SPI_BUS_ADDRESS")
        && !address.is_empty()
    {
        return Ok(address);
    }
    let name = Some("org.a11y.Bus");
    let reply =
        Connection::session()?.call_method(name, "/org/a11y/bus", name, "GetAddress", &())?;
    reply.body().deserialize()
}
