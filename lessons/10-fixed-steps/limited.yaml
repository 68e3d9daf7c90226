format: 1
title: {en: A limit on steps, zh: 限制步数}
scene: run
duration: 4s
fps: 60
loop: fixed-step
step: 20ms
stepCost: 26ms
plots: [steps]
lanes:
  - {id: costly, label: {en: No limit, zh: 不限步数}}
  - {id: limited, label: {en: At most 3 steps, zh: 最多 3 步}, maxSteps: 3}
