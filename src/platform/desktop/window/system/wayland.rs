//! Which way up a monitor is. Under Wayland, winit gives its size before any rotation.

use wayland_client::protocol::wl_output::{self, Transform, WlOutput};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, Proxy, QueueHandle, WEnum};
use winit::monitor::MonitorHandle;

#[derive(Default)]
struct Outputs(Vec<Output>);

#[derive(Default)]
struct Output {
    /// In pixels, before any rotation.
    size: (i32, i32),
    is_rotated: bool,
}

/// Whether a monitor of that size is turned by a quarter. Nothing else tells which one winit means.
pub fn is_rotated(monitor: &MonitorHandle) -> Option<bool> {
    let compositor = Connection::connect_to_env().ok()?;
    let mut events = compositor.new_event_queue();
    compositor.display().get_registry(&events.handle(), ());
    let mut outputs = Outputs::default();
    // The first answer lists the outputs, and the second describes them.
    events.roundtrip(&mut outputs).ok()?;
    events.roundtrip(&mut outputs).ok()?;
    let size: (i32, i32) = monitor.size().into();
    Some(outputs.0.iter().any(|output| output.size == size && output.is_rotated))
}

impl Dispatch<WlRegistry, ()> for Outputs {
    fn event(
        outputs: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        (): &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        if let wl_registry::Event::Global { name, interface, .. } = event
            && interface == WlOutput::interface().name
        {
            registry.bind::<WlOutput, _, _>(name, 1, queue, outputs.0.len());
            outputs.0.push(Output::default());
        }
    }
}

/// Each output carries its place in the list.
impl Dispatch<WlOutput, usize> for Outputs {
    fn event(
        outputs: &mut Self,
        _: &WlOutput,
        event: wl_output::Event,
        &place: &usize,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let output = &mut outputs.0[place];
        match event {
            wl_output::Event::Geometry { transform: WEnum::Value(transform), .. } => {
                output.is_rotated = matches!(
                    transform,
                    Transform::_90 | Transform::_270 | Transform::Flipped90 | Transform::Flipped270
                );
            }
            wl_output::Event::Mode { flags: WEnum::Value(flags), width, height, .. }
                if flags.contains(wl_output::Mode::Current) =>
            {
                output.size = (width, height);
            }
            _ => {}
        }
    }
}
