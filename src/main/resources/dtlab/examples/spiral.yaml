format: 1
title: {en: The spiral of death, zh: 死亡螺旋}
hint:
  en: A 20 ms step that costs 26 ms to compute makes each frame longer than the last. A limit on steps trades that for slow motion.
  zh: 模拟 20 ms 却要算 26 ms，每一帧都比上一帧更长。限制步数后，螺旋变成了慢动作。
scene: run
duration: 4s
loop: fixed-step
stepCost: 26ms
plots: [steps]
lanes:
  - id: spiral
    label: {en: No limit, zh: 不限步数}
  - id: limited
    label: {en: At most 3 steps, zh: 每帧最多 3 步}
    note: {en: "Steady, but slow", zh: 稳定，但变慢了}
    maxSteps: 3
  - id: cheap
    label: {en: Cheap steps, zh: 每步只算 5 ms}
    stepCost: 5ms
