format: 1
title: {en: Halving the step, zh: 步长减半}
scene: spring
duration: 5.4s
layout: columns
integrator: verlet
lanes:
  - {id: at5, label: 5 FPS, fps: 5}
  - {id: at10, label: 10 FPS, fps: 10}
