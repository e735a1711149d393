in the map: 在地图中
"in the map's legend": 在地图的图例中
'move the site, shorten its name or change its "label"':
  移动据点、缩短名称，或修改它的“label”
move it to a clearer part of the map, or shorten its name:
  把它移到地图上较空的地方，或缩短名称
'on the board, the name "{name}" has no place clear of {covered}':
  '在地图上，名称“{name}”找不到能避开{covered}的位置'
a link: 连线
a site, another name or the frame: 据点、其他名称或边框
'the sites "{one}" and "{other}"': '据点“{one}”和“{other}”'
'move them at least {distance:.3g} apart': '让它们至少相距 {distance:.3g}'
'the link from "{start}" to "{end}" runs under another site':
  '从“{start}”到“{end}”的连线穿过了另一个据点'
move one of them, so that the link has a clear way:
  移动其中一个，为连线留出通路
'for tokens to fit on its sites, the board would be {width:.3g} × {height:.3g} m, and the limit is {limit:g} m a side':
  '要让据点放得下标记，地图需有 {width:.3g} × {height:.3g} 米，而每边的上限是 {limit:g} 米'
spread the sites over the whole map, or make its size smaller:
  把据点分散到整张地图上，或减小它的 size
'{pair} are in the same place': '{pair}位置重合'
'{pair} are too close for a token to fit on each':
  '{pair}相距太近，无法各放一枚标记'
