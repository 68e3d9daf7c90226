format: 1
title: {en: Tame the spring, zh: 驯服弹簧}
scene: spring
duration: 5.5s
view: phase
fps: 20
rule: |
  ax = -stiffness * x
  x += vx * dt
  vx += ax * dt
lanes:
  - {id: block, label: {en: Your spring, zh: 你的弹簧}}
