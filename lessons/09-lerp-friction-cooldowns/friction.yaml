format: 1
title: {en: A puck on ice, zh: 滑行的冰球}
scene: free
duration: 2s
watch: x
rule: |
  start { vx = 600 }
  x += vx * dt
  vx *= 0.9
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
scenery:
  - {is: bounds, width: 210, height: 100}
  - {is: ground}
  - {is: flag, x: 100}
  - {is: block, x: x}
  - is: fault
    when: x > 1.2 * expected + 8
    text: {en: "slides {x / expected}× too far", zh: "滑出 {x / expected} 倍远"}
  - is: fault
    when: 1.2 * x + 8 < expected
    text: {en: "stops short", zh: "没滑到就停了"}
  - is: success
    when: vx < 20
    text: {en: "stops by the flag", zh: "停在旗子旁"}
