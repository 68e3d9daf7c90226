format: 1
title: {en: Fewer steps under load, zh: 负载高时少走几步}
hint:
  en: "At 1 s the frame rate falls to 12. A lower maxSteps saves work in each frame, and pays for it in lost game time."
  zh: 1 秒时帧率掉到 12。调低 maxSteps 能减少每帧的计算量，代价是丢掉游戏时间。
scene: run
duration: 4s
loop: compensator
fps: [{at: 0, value: 60}, {at: 1s, value: 12}]
lanes:
  - id: eight
    label: maxSteps 8
    maxSteps: 8
  - id: four
    label: maxSteps 4
    maxSteps: 4
  - id: two
    label: maxSteps 2
    maxSteps: 2
