// The shared screen's sounds, made here with no files, and their one button. The server says what is to be heard.
// A browser may keep a page silent until it is tapped, so the button shows what is so, and not what was asked for.

const VOLUME = 0.5;
const SILENT = 0.001; // A fade cannot reach zero.

const audio = new AudioContext();
const speakers = audio.createDynamicsCompressor();
speakers.connect(audio.destination);
let heard = new Set(cues().map((cue) => cue.dataset.key));

// In the order in which they are played. Each starts at `at`, and gives the seconds until the next may.
const SOUNDS = {
  save(at) {
    tone("sine", 110, at, 0.2, 1); // The puck hits the pad, and the crowd gasps.
    noise(900, at, 0.06, 1);
    noise(600, at + 0.1, 0.9, 0.5, 0.25);
    return 0.6;
  },
  dice(at) {
    [0, 0.07, 0.16, 0.22, 0.33, 0.4].forEach((bounce) => noise(1800 + 1500 * Math.random(), at + bounce, 0.04, 2));
    return 0.55;
  },
  horn(at) {
    [147, 185, 220].forEach((pitch) => tone("sawtooth", pitch, at, 1.3, 0.2));
    noise(1100, at, 2, 0.3, 0.4);
    return 1.5;
  },
  cup(at) {
    [392, 523, 659, 784, 659].forEach((pitch, beat) => tone("square", pitch, at + 0.2 * beat, 0.2, 0.2));
    [262, 523, 659, 784, 1047].forEach((pitch) => tone("triangle", pitch, at + 1, 2.2, 0.25));
    noise(1100, at, 5, 0.5, 1.2);
    return 5;
  },
};

function tone(shape, pitch, at, seconds, level) {
  const source = new OscillatorNode(audio, { type: shape, frequency: pitch });
  play(source, source, at, seconds, level, 0.02);
}

// Short, it is a knock. Long, with a slow rise, it is a crowd.
function noise(pitch, at, seconds, level, rise = 0.002) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.copyToChannel(buffer.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  play(source, source.connect(filter), at, seconds, level, rise);
}

function play(source, output, at, seconds, level, rise) {
  const fader = new GainNode(audio, { gain: 0 });
  fader.gain.setValueAtTime(0, at);
  fader.gain.linearRampToValueAtTime(level * VOLUME, at + rise);
  fader.gain.setValueAtTime(level * VOLUME, at + 0.6 * seconds);
  fader.gain.exponentialRampToValueAtTime(SILENT, at + seconds);
  output.connect(fader).connect(speakers);
  source.start(at);
  source.stop(at + seconds);
}

function cues() {
  return Array.from(document.querySelectorAll("[data-sounds]"));
}

function isOn() {
  return audio.state === "running";
}

function sound(names) {
  let at = audio.currentTime;
  for (const name of Object.keys(SOUNDS)) {
    if (names.includes(name)) at += SOUNDS[name](at);
  }
}

function showState() {
  document.body.dataset.sound = isOn() ? "on" : "off";
}

addEventListener("drawn", () => {
  const fresh = cues().filter((cue) => !heard.has(cue.dataset.key));
  heard = new Set(cues().map((cue) => cue.dataset.key));
  if (isOn()) sound(fresh.flatMap((cue) => cue.dataset.sounds.split(" ")));
});

addEventListener("click", async (event) => {
  if (!event.target.closest(".sound")) return;
  if (isOn()) {
    sessionStorage.setItem("silent", "yes");
    audio.suspend();
  } else {
    sessionStorage.removeItem("silent");
    await audio.resume();
    sound(["dice"]); // So that the TV's volume can be set.
  }
});

audio.onstatechange = showState;
if (sessionStorage.getItem("silent")) audio.suspend();
showState();
