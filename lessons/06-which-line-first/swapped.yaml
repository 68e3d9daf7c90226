format: 1
title: {en: "The two lines, swapped", zh: 两行对调之后}
scene: jump
duration: 1s
view: area
fps: 10
lanes:
  - {id: swapped, label: {en: Position first, zh: 先改位置}, integrator: explicit-euler}
