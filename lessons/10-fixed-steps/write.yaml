format: 1
title: {en: Your own accumulator, zh: 自己写的累加器}
duration: 7/6
lanes:
  - {id: slow, label: 12 FPS, fps: 12}
  - {id: fast, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, width: 320, height: 150}
  - {is: ground}
  - {is: coin, x: 104, y: 135, when: peak < 134.9}
  - {is: flag, x: 299}
  - {is: block, x: x, y: y}
  - is: fault
    when: abs(260 * real - x) > 20
    text: {en: "{abs(260 * real - x)} px off the pace", zh: "与应有位置差 {abs(260 * real - x)} px"}
  - is: fault
    when: vy < 0 && abs(peak - 135) > 0.05
    text: {en: "peaks at {peak} px, not 135", zh: "跳了 {peak} px，不是 135"}
  - is: success
    when: vy < 0
    text: {en: "peaks at {peak} px", zh: "跳了 {peak} px"}
