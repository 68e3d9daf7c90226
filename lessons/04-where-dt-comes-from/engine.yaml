format: 1
title: {en: A timer of your own, zh: 自己测 dt}
scene: free
duration: 2s
lanes:
  - {id: usual, label: 60 FPS, fps: 60}
  - {id: slow, label: 30 FPS, fps: 30}
scenery:
  - {is: bounds, width: 440, height: 100}
  - {is: ground}
  - {is: flag, x: 360}
  - {is: block, x: x}
  - is: fault
    when: x > 180 * real + 20
    text: {en: "out of sight, at {round(x)} px", zh: "飞出画面，到了 {round(x)} px"}
  - is: success
    when: x > 0
    text: {en: on time, zh: 准时}
