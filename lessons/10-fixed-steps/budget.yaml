format: 1
title: {en: A step for a slow phone, zh: 给慢手机选步长}
scene: jump
duration: 3s
fps: 60
loop: fixed-step
step: 5ms
stepCost: 10ms
params: {ledge: 137}
plots: [steps]
lanes:
  - {id: phone, label: {en: Slow phone, zh: 慢手机}}
