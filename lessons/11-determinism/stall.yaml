format: 1
title: {en: A replay with a stall, zh: 回放时遇到卡顿}
scene: dash
duration: 3s
params: {gap: 200}
inputs:
  - {at: 0s, key: right, for: 3s}
  - {at: 1.53s, key: jump, for: 0.1s}
fps: 60
loop: fixed-step
step: 1/120
maxSteps: 8
input: step
lanes:
  - {id: calm, label: {en: No stall, zh: 没有卡顿}}
  - {id: stalled, label: {en: Stall of 0.5 s, zh: 卡顿 0.5 秒}, stalls: [{at: 1.2s, for: 500ms}]}
