format: 1
title: {en: Costly steps, zh: 费时的步}
scene: run
duration: 4s
fps: 60
loop: fixed-step
step: 20ms
stepCost: 26ms
plots: [steps]
lanes:
  - {id: cheap, label: {en: A step costs 5 ms, zh: 每步耗时 5 ms}, stepCost: 5ms}
  - {id: costly, label: {en: A step costs 26 ms, zh: 每步耗时 26 ms}}
