format: 1
title: {en: Degrees per frame, zh: 按帧旋转的角度}
hint:
  en: "An angle is a position too. Two degrees in each frame is 120° a second only at 60 FPS."
  zh: 角度也是一种位置。每帧转 2°，只有在 60 FPS 时才是每秒 120°。
scene: free
duration: 1s
fps: 144
watch: angle
lanes:
  - id: broken
    label: {en: Broken, zh: 有问题}
    rule: |
      angle += 2
  - id: fixed
    label: {en: Fixed, zh: 已修复}
    rule: |
      angle += 120 * dt
scenery:
  - {is: pointer, angle: angle, aim: 120}
  - is: fault
    when: angle > 1.15 * expected + 2
    text: {en: "turns {angle / expected}× too far", zh: "转过了 {angle / expected} 倍的角度"}
  - is: fault
    when: 1.15 * angle + 2 < expected
    text: {en: "turns {expected / angle}× too little", zh: "只转了应有角度的 1/{expected / angle}"}
