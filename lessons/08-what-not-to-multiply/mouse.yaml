format: 1
title: {en: Degrees per count, zh: 每个计数转多少度}
scene: free
duration: 1s
watch: angle
rule: |
  moved = 600 * dt
  angle += moved * 0.15
lanes:
  - {id: at30, label: 30 FPS, fps: 30}
  - {id: at60, label: 60 FPS, fps: 60}
  - {id: at120, label: 120 FPS, fps: 120}
scenery:
  - {is: pointer, angle: angle, aim: 90}
  - is: fault
    when: angle > 1.15 * expected + 2
    text: {en: "turns {angle / expected}× too far", zh: "转过了 {angle / expected} 倍的角度"}
  - is: fault
    when: 1.15 * angle + 2 < expected
    text: {en: "turns {expected / angle}× too little", zh: "只转了应有角度的 1/{expected / angle}"}
