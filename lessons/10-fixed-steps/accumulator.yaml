format: 1
title: {en: The accumulator, zh: 累加器}
scene: run
duration: 2s
view: loop
fps: 10
loop: fixed-step
step: 40ms
plots: [steps]
lanes:
  - {id: game, label: {en: Steps of 40 ms, zh: 步长 40 ms}}
