format: 1
title: {en: Speeding up, zh: 越来越快}
scene: free
duration: 1s
fps: 50
designFps: 50
watch: x
layout: columns
rule: |
  v += 400 * dt
  x += v * dt
lanes:
  - id: seconds
    label: {en: Divided by 1000, zh: 除以 1000}
    note: dt = (now - last) / 1000
  - id: ms
    label: {en: No division, zh: 不做除法}
    note: dt = now - last
    bugs: [milliseconds]
scenery:
  - {is: bounds, width: 100, height: 250}
  - {is: ground}
  - {is: block, x: 50, y: 204 - x}
  - is: fault
    when: x > 2 * expected
    text: {en: "{x / expected}× too far", zh: "距离是应有的 {x / expected} 倍"}
  - is: success
    when: x > 0
    text: {en: "falls {x} px", zh: "下落 {x} px"}
