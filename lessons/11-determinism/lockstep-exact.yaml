format: 1
title: {en: The same arithmetic on both, zh: 两边的运算完全相同}
scene: free
duration: 8s
layout: rows
loop: fixed-step
step: 20ms
designFps: 50
lanes:
  - id: pc
    label: {en: "Ann's PC", zh: 小安的电脑}
    fps: 120
    rule: |
      vy -= 3000 * dt
      x += vx * dt
      y = max(0, y + vy * dt)
      if (y == 0) vy = 480
      if (y == 0) vx = 20 + 550 * (x / 10 % 1)
  - id: phone
    label: {en: "Bo's phone", zh: 小波的手机}
    fps: 30
    rule: |
      vy -= 3000 * dt
      x += vx * dt
      y = max(0, y + vy * dt)
      if (y == 0) vy = 480
      if (y == 0) vx = 20 + 550 * (x / 10 % 1)
scenery:
  - {is: bounds, width: 2400, height: 60}
  - {is: ground}
  - {is: block, x: x, y: y}
  - {is: arrow, lane: phone, x: x, y: 52, toX: pc.x, toY: 52, when: abs(pc.x - x) > 50}
  - is: fault
    lane: phone
    when: abs(pc.x - x) > 1
    text: {en: "out of sync by {abs(pc.x - x)} px", zh: "不同步，相差 {abs(pc.x - x)} px"}
  - is: success
    lane: phone
    when: 1
    text: {en: in sync, zh: 同步}
  - is: success
    when: 1
    text: {en: "x = {x}", zh: "x = {x}"}
