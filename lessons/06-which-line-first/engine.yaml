format: 1
title: {en: A jump script and a ledge, zh: 跳跃脚本与平台}
scene: free
duration: 1.2s
layout: columns
lanes:
  - {id: slow, label: 30 FPS, fps: 30}
  - {id: usual, label: 60 FPS, fps: 60}
  - {id: fast, label: 144 FPS, fps: 144}
scenery:
  - {is: bounds, x: -30, width: 90, height: 150}
  - {is: ground}
  - {is: ledge, x: 10, y: 140, width: 120}
  # The script only moves in y, which grows downwards in Godot and on a canvas. x puts the block on the ledge.
  - {is: block, x: "abs(y) >= 140 ? clamp(200 * (t - 0.35), 0, 40) : 0", y: abs(y)}
  - is: success
    when: t > 0.5 && abs(y) >= 140
    text: {en: lands on the ledge, zh: 跳上了平台}
  - is: fault
    when: t > 0.5 && abs(y) < 140
    text: {en: falls back, zh: 没跳上去}
