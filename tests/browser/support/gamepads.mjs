// Fake gamepads with the standard mapping.

const BUTTONS = [
  ...["a", "b", "x", "y", "leftBumper", "rightBumper", "leftTrigger", "rightTrigger", "back", "start"],
  ...["leftStick", "rightStick", "up", "down", "left", "right", "home"],
];

/** Runs in the page before its scripts. It also hides any real pad from the tests. */
export function installFakeGamepads() {
  const slots = [null, null, null, null];
  // Snapshots, as in Chromium: a pad kept from an earlier call goes stale.
  navigator.getGamepads = () => structuredClone(slots).map((pad) => pad && { ...pad, vibrationActuator: motorOf(pad) });
  const motorOf = (pad) => ({
    playEffect: async (type, effect) => window.fakeGamepads.rumbles.push({ index: pad.index, type, ...effect }),
  });
  // A GamepadEvent cannot be constructed around a fake pad.
  const announce = (type, pad) => dispatchEvent(Object.assign(new Event(type), { gamepad: structuredClone(pad) }));

  window.fakeGamepads = {
    rumbles: [],
    connect(index, buttonCount, overrides) {
      const buttons = Array.from({ length: buttonCount }, () => ({ pressed: false, touched: false, value: 0 }));
      const pad = { id: `Fake pad ${index}`, index, connected: true, mapping: "standard", timestamp: 0 };
      slots[index] = { ...pad, axes: [0, 0, 0, 0], buttons, ...overrides };
      announce("gamepadconnected", slots[index]);
    },
    disconnect(index) {
      const pad = slots[index];
      slots[index] = null;
      announce("gamepaddisconnected", { ...pad, connected: false });
    },
    setButton(index, button, value) {
      slots[index].buttons[button] = { pressed: value > 0, touched: value > 0, value };
      slots[index].timestamp += 1;
    },
    setStick(index, firstAxis, x, y) {
      slots[index].axes.splice(firstAxis, 2, x, y);
      slots[index].timestamp += 1;
    },
  };
}

/** Plugs a pad into slot `index`. `overrides` replaces its fields, such as `mapping`. */
export async function connectGamepad(page, index, overrides = {}) {
  const call = (method, ...values) =>
    page.evaluate(([method, values]) => window.fakeGamepads[method](...values), [method, [index, ...values]]);

  await call("connect", BUTTONS.length, overrides);
  return {
    /** A trigger can be held part of the way. */
    hold: (button, value = 1) => call("setButton", buttonNumber(button), value),
    release: (button) => call("setButton", buttonNumber(button), 0),
    /** Right and down are positive. */
    tilt: (x, y) => call("setStick", 0, x, y),
    tiltRight: (x, y) => call("setStick", 2, x, y),
    disconnect: () => call("disconnect"),
  };
}

function buttonNumber(button) {
  if (typeof button === "number") return button;
  if (!BUTTONS.includes(button)) throw new Error(`no gamepad button is called ${button}`);
  return BUTTONS.indexOf(button);
}
