format: 1
title: {en: One jump on two machines, zh: 同一次跳跃，两台机器}
duration: 1s
lanes:
  - {id: slow, label: 12 FPS, fps: 12}
  - {id: fast, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, width: 280, height: 150}
  - {is: ground}
  - {is: coin, x: 104, y: 135, when: peak < 130}
  - {is: block, x: x, y: y}
  - is: fault
    when: vy < 0 && peak < 130
    text: {en: "peaks at {peak} px: no coin", zh: "只跳了 {peak} px，够不着金币"}
  - is: success
    when: vy < 0
    text: {en: "peaks at {peak} px", zh: "跳了 {peak} px"}
