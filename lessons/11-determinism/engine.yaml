format: 1
title: {en: One monster on two machines, zh: 同一只怪物，两台机器}
duration: 19/6
layout: rows
# A lane's seed stands for the one that its machine happens to start with.
lanes:
  - {id: pc, label: {en: "Ann's PC", zh: 小安的电脑}, fps: 120, seed: 1}
  - {id: phone, label: {en: "Bo's phone", zh: 小波的手机}, fps: 30, seed: 4}
scenery:
  - {is: bounds, width: 1100, height: 60}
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
