format: 1
title: {en: The same jump everywhere, zh: 处处相同的跳跃}
scene: jump
duration: 1s
view: area
fps: 10
rule: |
  x += 260 * dt
  vy += -1800 * dt
  y += vy * dt
lanes:
  - {id: hero, label: {en: Your jump, zh: 你的跳跃}}
