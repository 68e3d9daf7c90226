format: 1
title: {en: The accumulator, zh: 累加器}
hint:
  en: "Each frame adds its dt to the gauge, and each full cell is spent as one step. Pause and use the arrow keys."
  zh: 每一帧把 dt 加进量表，每满一格就走一步。暂停后用方向键逐帧看。
scene: run
duration: 4s
fps: 7
loop: fixed-step
lanes:
  - id: long
    label: {en: Steps longer than frames, zh: 步比帧长}
    note: {en: Some frames take no step, zh: 有的帧一步也不走}
    step: 1/4
  - id: short
    label: {en: Steps shorter than frames, zh: 步比帧短}
    note: {en: "Two steps, or three", zh: 两步或三步}
    step: 1/18
  - id: semi
    label: {en: Semi-fixed, zh: 半固定步长}
    note: {en: A short step takes the rest, zh: 剩下的时间走一小步}
    loop: semi-fixed
    step: 1/18
