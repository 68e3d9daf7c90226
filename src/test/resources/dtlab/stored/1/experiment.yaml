format: 1
title: {en: Every key, zh: 所有的键}
hint: A hint
link: https://example.org/a
layout: grid
scene: run
duration: 2s
plots: [error]
sweep: {vary: fps, values: [30, 60], metric: x}
params: {speed: 100}
fps: 50
inputs: [{at: 1s, key: jump, for: 100ms}]
lanes:
  - {id: plain, label: Plain, note: A note, integrator: verlet, seed: 7}
  - {id: clamped, clamp: 100ms, stalls: [{at: 1s, for: 480ms}]}
  - {id: slowed, timeScale: [{at: 0, value: 1}, {at: 1s, value: 0.5}]}
  - {id: listed, frames: [100ms, 400ms], loop: per-frame, designFps: 10}
  - {id: fixed, loop: fixed-step, step: 10ms, maxSteps: 1, stepCost: 1ms, display: interpolated, input: step}
  - {id: factor, loop: step-factor, scales: position, clock: wall, clockJumps: [{at: 1s, by: -500ms}], jitter: 0}
  - {id: late, uptime: 3s, bugs: [first-frame]}
  - {id: engine, loop: unity, callback: fixed, engine: {fixedDeltaTime: 300ms}}
  - {id: ruled, rule: "x += 2"}
