<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>kmeans_gui</name>
    <message>
      <location filename="../../kmeans_gui/data/aside.py" />
      <source>Row {row} was not set aside. These were: {rows}.</source>
      <translation>第 {row} 行没有被跳过。已跳过的行是：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/aside.py" />
      <source>Row {row} was not set aside, and nor was any other.</source>
      <translation>第 {row} 行没有被跳过，其他行也没有。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/assigning.py" />
      <source>The table has no rows to cluster.</source>
      <translation>表格中没有可聚类的行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/assigning.py" />
      <source>No new row has enough values (in row 1, {reason}).</source>
      <translation>没有一条新数据具备足够的数值（第 1 行：{reason}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/assigning.py" />
      <source>The new rows need every column that was clustered. {cause}</source>
      <translation>新数据必须包含参与聚类的每一列。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Nothing was pasted: there are {n:,} rows to paste, but Find shows only {room:,} from here down.</source>
      <translation>未粘贴：要粘贴 {n:,} 行，但从这里往下“查找”只显示 {room:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>The first row was taken for a header, not for data.</source>
      <translation>第一行被当作表头，而不是数据。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Column {n}</source>
      <translation>第 {n} 列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Nothing was pasted: no pasted row matches just one of the table's by {keys}.</source>
      <translation>未粘贴：按{keys}比对，没有一行能与表格中的某一行唯一对应。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>{n:,} {n:row was|rows were} matched by {keys}.</source>
      <translation>已按{keys}匹配 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/blocks.py" />
      <source>Not in what was pasted: {who}.</source>
      <translation>粘贴的内容中没有：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/centres.py" />
      <source>There are no points to cluster.</source>
      <translation>没有可聚类的点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/centres.py" />
      <source>Give each centre as {n} {n:number|numbers}, one for each column, with a semicolon between centres: {example}</source>
      <translation>每个质心请输入 {n} 个数（每列一个），质心之间用分号隔开：{example}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{n:Row|Rows} {names} {n:lies|lie} far from the rest, and took {n:a cluster to itself|clusters to themselves}.</source>
      <translation>这些行远离其他数据，单独成簇：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Leave out and run again</source>
      <translation>排除后重新运行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Use {method}</source>
      <translation>改用{method}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Your k = {k} was kept.</source>
      <translation>已保留您设定的 k = {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Find k too</source>
      <translation>k 也自动选择</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>k = {k} was found. {clarity}</source>
      <translation>自动选出 k = {k}。{clarity}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Try k = {k}</source>
      <translation>试试 k = {k}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>The table is read as a matrix of distances.</source>
      <translation>此表按距离矩阵处理。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Latitude and longitude: distances are in km over the Earth.</source>
      <translation>经纬度：距离按地球表面的公里数计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Use plain numbers</source>
      <translation>按普通数值处理</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are standardised, after logarithms of {names}.</source>
      <translation>已对 {names} 取对数，再将各列标准化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Each column is scaled from 0 to 1.</source>
      <translation>各列已缩放到 0 至 1。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are standardised, as their ranges differ.</source>
      <translation>各列取值范围相差较大，已标准化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are standardised.</source>
      <translation>各列已标准化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Don't scale</source>
      <translation>不缩放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are not scaled.</source>
      <translation>各列未作缩放。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Standardise</source>
      <translation>标准化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Columns are not scaled, as this is given in their own units: {name}.</source>
      <translation>“{name}”按原始单位给定，因此各列未作缩放。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Clear it</source>
      <translation>清除该值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{n:,} {n:row takes|rows take} part with {n:its|their} gaps estimated.</source>
      <translation>有 {n:,} 行在估算缺失值后参与聚类。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Leave out</source>
      <translation>不使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>You left out {n:row|rows} {names}.</source>
      <translation>您排除了这些行：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Bring back</source>
      <translation>恢复到表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Weighted start, then Improve.</source>
      <translation>先用加权起点，再加以改进。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Don't improve</source>
      <translation>不改进</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Clusters merge by Ward's linkage.</source>
      <translation>按 Ward 法合并各簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Clusters merge by average linkage.</source>
      <translation>按平均连接合并各簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>Use single</source>
      <translation>改用单连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{names}</source>
      <translation>{names}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/choices.py" />
      <source>{name} and {n:,} more</source>
      <translation>{name} 及另外 {n:,} 个</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/clustering.py" />
      <source>A row chosen as the start is not in the table. Choose the start again.</source>
      <translation>选作起点的某一行已不在表格中。请重新选择起点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/clustering.py" />
      <source>Row {row} can't be a start, as it is left out: {reason}.</source>
      <translation>第 {row} 行未参与聚类，不能作为起点：{reason}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>A table can have at most {limit:,} rows.</source>
      <translation>表格最多只能有 {limit:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Add a column first.</source>
      <translation>请先添加一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>A table can have at most {limit:,} columns.</source>
      <translation>表格最多只能有 {limit:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>A column needs a name.</source>
      <translation>列必须有名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Another column is already called {name}.</source>
      <translation>已有另一列叫“{name}”。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>The only column can't be deleted. Add another first.</source>
      <translation>不能删除唯一的一列。请先添加另一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Row {row}, column {column}: “{cell}” is not a number. Enter one such as {example}, or leave it empty.</source>
      <translation>第 {row} 行的“{column}”：“{cell}”不是数字。请输入 {example} 这样的数字，或者留空。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/edits.py" />
      <source>Row {row}, column {column}: {value} is too large, as its square overflows.</source>
      <translation>第 {row} 行的“{column}”：{value} 太大，其平方会溢出。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>you left it out</source>
      <translation>已由您排除</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>{column} has no value: {cell}</source>
      <translation>“{column}”没有数值：{cell}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>{column} is empty</source>
      <translation>“{column}”为空</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>Column {name} holds text, not numbers: row {row} has {cell}. Choose other columns.</source>
      <translation>“{name}”列是文字而不是数字：第 {row} 行为 {cell}。请选择其他列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>There are too few complete rows to cluster: every row lacks a value (in row 1, {reason}).</source>
      <translation>完整的行太少，无法聚类：每一行都缺少数值（第 1 行：{reason}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>filled</source>
      <translation>已填补</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>There are too few complete rows to cluster: {n} of {rows}, for {k} clusters (in row {row}, {reason}). Fill the gaps, or use fewer columns.</source>
      <translation>完整的行太少，无法聚类：{rows} 行中只有 {n} 行完整，却要分成 {k} 个簇（第 {row} 行：{reason}）。请补全空缺，或少用几列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>No column of numbers is in use. Choose at least one of {names}.</source>
      <translation>尚未使用任何数值列。请从 {names} 中至少选择一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/features.py" />
      <source>No column of numbers was found: {name}, for one, begins with “{cell}”.</source>
      <translation>没有找到数值列：例如“{name}”列的第一个值是“{cell}”。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/following.py" />
      <source>Overrides dropped, as the student is not found: {who}. Undo restores them.</source>
      <translation>找不到以下学生，已取消其改判：{who}。撤销即可恢复。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/following.py" />
      <source>Cluster names dropped with their rows: {names}. Undo restores them.</source>
      <translation>以下簇的行已不存在，名称随之取消：{names}。撤销即可恢复。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>{name} has no ids or names that the table has too, so their rows can't be matched. Give both a column of ids, under the same header.</source>
      <translation>{name} 与本表没有共同的编号或姓名，无法对应各行。请在两边各加一列表头相同的编号。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>{name} has no column that the table lacks.</source>
      <translation>{name} 中没有可添加的新列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Joined {name} by {keys}: {n:,} {n:row|rows} matched. New columns: {columns}.</source>
      <translation>已按{keys}合并 {name}，匹配 {n:,} 行。新增的列：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Most rows have no value in the new columns, so these are not used until you choose them.</source>
      <translation>大多数行在新增的列中没有值，所以这些列要选中后才会使用。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Matched, though the files differ in {name}: {who}.</source>
      <translation>已对应，但两个文件中的 {name} 不一致：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/joining.py" />
      <source>Not in {name}: {who}.</source>
      <translation>{name} 中没有：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/matching.py" />
      <source>Matched nobody, and not added: {who}.</source>
      <translation>本表中查无此人，未添加：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/matching.py" />
      <source>Not added, as more than one row has the same id or name: {who}.</source>
      <translation>有多行的编号或姓名相同，未添加：{who}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Point</source>
      <translation>点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Bus</source>
      <translation>公交车</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Car</source>
      <translation>汽车</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Transport</source>
      <translation>交通方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>k-means: from a poor start</source>
      <translation>k-means：从不好的起点出发</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>PAM: despite an outlier</source>
      <translation>PAM：不受离群点左右</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>CLARANS: random swaps</source>
      <translation>CLARANS：随机交换</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>k-prototypes: text decides</source>
      <translation>k-prototypes：由文本决定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>AGNES: a tree of merges</source>
      <translation>AGNES：逐步合并成树</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Genie: no cluster for a stray</source>
      <translation>Genie：孤立点不独占一簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>DIANA: splinter groups</source>
      <translation>DIANA：分裂组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>BIRCH: a tree of summaries</source>
      <translation>BIRCH：聚类特征树</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>CURE: long clusters</source>
      <translation>CURE：细长的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Chameleon: cut, then merge</source>
      <translation>Chameleon：先切分，再合并</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>DBSCAN: core, border and noise</source>
      <translation>DBSCAN：核心点、边界点和噪声</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>OPTICS: valleys of any depth</source>
      <translation>OPTICS：深浅不一的谷</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>HDBSCAN: unequal densities</source>
      <translation>HDBSCAN：密度不等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>STING: ever finer cells</source>
      <translation>STING：逐层细分的网格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>WaveCluster: noise blurred away</source>
      <translation>WaveCluster：平滑掉噪声</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>CLIQUE: two columns of three</source>
      <translation>CLIQUE：三列中的两列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Gaussian mixture: overlapping clusters</source>
      <translation>高斯混合：重叠的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/method_samples.py" />
      <source>Self-organising map: a chain that bends</source>
      <translation>自组织映射：会弯曲的链</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>text</source>
      <translation>文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>numbers mixed with text</source>
      <translation>数字与文字混杂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>no values</source>
      <translation>没有数值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>notes beside the table</source>
      <translation>表格旁的备注</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>an id</source>
      <translation>编号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>perhaps an id</source>
      <translation>可能是编号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>row numbers</source>
      <translation>序号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a class or group</source>
      <translation>班级或分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>codes for categories</source>
      <translation>类别代码</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a few values, like categories</source>
      <translation>取值很少，像是类别</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>years</source>
      <translation>年份</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>background to the items</source>
      <translation>背景信息</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>about the student, and not a mark</source>
      <translation>学生的个人信息，不是成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a date or time</source>
      <translation>日期或时间</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a total or average</source>
      <translation>总分或平均分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>marks of a resit</source>
      <translation>补考成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a copy of another column</source>
      <translation>由另一列换算而来</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>worked out from other columns</source>
      <translation>由其他列算出</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>hidden in the sheet</source>
      <translation>在工作表中已隐藏</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>full marks</source>
      <translation>满分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>known classes</source>
      <translation>已知类别</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>an earlier result</source>
      <translation>先前的结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>perhaps an id: large, first and unrelated to the rest</source>
      <translation>可能是编号：数值很大，排在最前，且与其他列无关</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>perhaps categories: only a few whole numbers</source>
      <translation>可能是类别：只有少数几个整数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>background: unlike the items, and unrelated</source>
      <translation>背景信息：不属于同类题目，也不随其升高</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>above the table</source>
      <translation>表格上方的内容</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>about the columns</source>
      <translation>各列的说明</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>the header again</source>
      <translation>重复的表头</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a heading</source>
      <translation>小标题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>totals or statistics</source>
      <translation>合计或统计行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>beneath the table</source>
      <translation>表格下方的内容</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>a test student</source>
      <translation>测试学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/reasons.py" />
      <source>spare, with no name or marks</source>
      <translation>没有姓名和成绩的空行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Name</source>
      <translation>姓名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Student {n}</source>
      <translation>学生 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Coursework</source>
      <translation>平时成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Exam</source>
      <translation>考试成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Absent</source>
      <translation>缺考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Bicycle</source>
      <translation>自行车</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Home</source>
      <translation>居住地</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>City</source>
      <translation>城市</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Town</source>
      <translation>乡镇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Village</source>
      <translation>农村</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Club</source>
      <translation>社团</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Music</source>
      <translation>音乐</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Sport</source>
      <translation>体育</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Chess</source>
      <translation>棋艺</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Four students</source>
      <translation>四名学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>A class of 40</source>
      <translation>40 人的班级</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Blobs</source>
      <translation>团状</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Moons</source>
      <translation>月牙形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Rings</source>
      <translation>圆环</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Clusters in noise</source>
      <translation>噪声中的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Unequal sizes</source>
      <translation>大小不等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Unequal densities</source>
      <translation>密度不等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Spirals</source>
      <translation>螺旋</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Subspaces</source>
      <translation>子空间</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/samples.py" />
      <source>Numbers and text</source>
      <translation>数字与文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Standard deviations from the mean</source>
      <translation>偏离均值的标准差数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Profiles of the clusters</source>
      <translation>各簇的剖面图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Heat map, with the rows in cluster order</source>
      <translation>热图（各行按簇排列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Dendrogram</source>
      <translation>树状图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The dashed line is the cut that gives the clusters.</source>
      <translation>虚线为划分各簇的切割位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The rows, by cluster</source>
      <translation>各簇的散点图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Component {n} ({share:.1%})</source>
      <translation>主成分 {n}（{share:.1%}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The {n} longest arrows are shown.</source>
      <translation>仅显示最长的 {n} 个箭头。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Principal components</source>
      <translation>主成分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Arrows are in proportion to the loadings.</source>
      <translation>箭头与载荷成比例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Loadings on the principal components</source>
      <translation>主成分载荷</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Variable</source>
      <translation>变量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>A loading is the correlation between a column, as it was clustered, and a component.</source>
      <translation>载荷是（预处理后的）变量与主成分的相关系数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>The {n} largest are shown.</source>
      <translation>仅显示最大的 {n} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Silhouette (dashes: the mean)</source>
      <translation>轮廓系数（虚线为均值）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Near 1, a row lies well inside its cluster; under 0, it is nearer to another.</source>
      <translation>接近 1 表示样本位于本簇内部；小于 0 表示它离另一个簇更近。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Silhouettes</source>
      <translation>轮廓系数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Columns that were clustered by their logarithms are drawn so.</source>
      <translation>取对数后聚类的变量，图中也按对数绘制。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/charts.py" />
      <source>Sampled: from {n:,} of the rows.</source>
      <translation>抽样：根据其中 {n:,} 行计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/exhibit.py" />
      <source>The {n:,} largest of {all:,} clusters are shown.</source>
      <translation>共 {all:,} 个簇，仅显示最大的 {n:,} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/exhibit.py" />
      <source>The {n:,} of {all:,} columns that differ most are shown.</source>
      <translation>共 {all:,} 个变量，仅显示差异最大的 {n:,} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/study.py" />
      <source>Cluster {n}</source>
      <translation>簇 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} {n:cluster|clusters}</source>
      <translation>共 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} clusters explain {share:.1%} of the variance.</source>
      <translation>{n:,} 个簇解释了 {share:.1%} 的方差。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} clusters explain {share:.1%} of the variance (silhouette {mean:z.2f}).</source>
      <translation>{n:,} 个簇解释了 {share:.1%} 的方差（轮廓系数 {mean:z.2f}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Silhouette</source>
      <translation>轮廓系数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Stability</source>
      <translation>稳定性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{name}: {words}</source>
      <translation>{name}：{words}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Cluster</source>
      <translation>簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>What sets it apart</source>
      <translation>主要特征</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The clusters</source>
      <translation>各簇概况</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Silhouettes are from a sample.</source>
      <translation>轮廓系数由抽样算得。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Stability in bootstrap samples</source>
      <translation>自助抽样下的稳定性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The most typical rows</source>
      <translation>最典型的样本</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Row numbers</source>
      <translation>行号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Row names</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Those nearest to the middle of their cluster, nearest first.</source>
      <translation>离各簇中心最近的样本，由近到远排列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Estimated values are not counted.</source>
      <translation>插补值不计入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Means and standard deviations</source>
      <translation>均值与标准差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>There are no p-values: the clusters were made to differ in these columns, so a test would find differences even in random data.</source>
      <translation>此处不报告 p 值：各簇正是按这些变量划分的，即使是随机数据，检验也会得出显著差异。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Columns, ranked by how well they separate the clusters</source>
      <translation>各变量对簇的区分度（由高到低）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>η² is the share of a column's variance that lies between the clusters.</source>
      <translation>η² 是簇间差异占该变量总方差的比例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Categories, ranked by how well they separate the clusters</source>
      <translation>各分类变量对簇的区分度（由高到低）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Cramér's V</source>
      <translation>Cramér's V</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Centres, in the data's units</source>
      <translation>质心（以数据的原单位表示）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Distance: {name}.</source>
      <translation>距离：{name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Measured after scaling.</source>
      <translation>按缩放后的数据计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Each cluster's most typical row stands for its centre.</source>
      <translation>以各簇最典型的样本代表其中心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Distances between the centres</source>
      <translation>簇中心之间的距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Each column's share of the distances</source>
      <translation>各列在距离中的占比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Share (%)</source>
      <translation>占比（%）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Other numbers, by cluster</source>
      <translation>其他数值变量在各簇中的情况</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Analysis of variance of the other numbers</source>
      <translation>其他数值变量的方差分析</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The adjusted Rand index between the clusters and {column} is {index:z.3f}; 1 would mean the very same groups.</source>
      <translation>聚类结果与 {column} 的调整兰德指数为 {index:z.3f}（1 表示分组完全相同）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Chi-square tests of the other categories</source>
      <translation>其他分类变量的卡方检验</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Cramér's V runs from 0 for no link to 1 for a perfect one.</source>
      <translation>Cramér's V 介于 0（无关联）与 1（完全关联）之间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>For {names}, many cells expect under 5 rows, so p is only rough.</source>
      <translation>{names} 有较多单元格的期望频数小于 5，p 值仅供参考。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The {n} strongest have cross-tables.</source>
      <translation>仅列出关联最强的 {n} 个变量的交叉表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>mean</source>
      <translation>均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>SD</source>
      <translation>标准差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Mean (SD), in the data's units.</source>
      <translation>表中为均值（标准差），单位同原始数据。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{column} by cluster</source>
      <translation>{column} 与簇的交叉表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>count</source>
      <translation>频数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Count (% of the cluster).</source>
      <translation>表中为频数（占本簇的百分比）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>{n:,} {n:row has|rows have} no value here.</source>
      <translation>有 {n:,} 个样本在此变量上缺失。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The {n} commonest categories are shown.</source>
      <translation>仅显示最常见的 {n} 个类别。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>Overall</source>
      <translation>总体</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/study/tables.py" />
      <source>The first {n:,} of {all:,} clusters are shown.</source>
      <translation>只显示 {all:,} 个簇中的前 {n:,} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/table.py" />
      <source>There is no column {name}. The columns are {names}.</source>
      <translation>没有“{name}”这一列。现有的列是：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/transposing.py" />
      <source>There is nothing to transpose: no column of numbers is in use, or there are no rows.</source>
      <translation>无法转置：没有选用数值列，或表格中没有行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/transposing.py" />
      <source>Only a table with fewer than {limit:,} rows can be transposed, and this has {n:,}.</source>
      <translation>少于 {limit:,} 行的表格才能转置，此表格有 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/data/transposing.py" />
      <source>Only the columns in use became rows. Left out: {names}.</source>
      <translation>只有选用的列转成了行。未包括：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>Runs</source>
      <translation>运行次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>How many times to try each random start.</source>
      <translation>每种随机初始化尝试多少次。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start had not converged at the limit of {n} {n:iteration|iterations}; raise the limit for a fair comparison.</source>
      <translation>加权初始化达到 {n} 次迭代的上限时仍未收敛；请提高上限，以便公平比较。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>{first} {second}</source>
      <translation>{first}{second}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>Its SSE is {excess} above the lowest found.</source>
      <translation>加权初始化的误差平方和比找到的最小值高 {excess}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start took {n} {n:iteration|iterations}; {quicker:,} of {runs:,} random {runs:start|starts} took fewer, and {longer:,} took more.</source>
      <translation>加权初始化用了 {n} 次迭代；{runs:,} 次随机初始化中，{quicker:,} 次比它快，{longer:,} 次比它慢。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start took {n} {n:iteration|iterations} and was never slower; {longer:,} of {runs:,} random {runs:start|starts} took longer.</source>
      <translation>加权初始化用了 {n} 次迭代，从未落后；{runs:,} 次随机初始化中有 {longer:,} 次比它慢。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>The weighted start took {n} {n:iteration|iterations}, as did every random start.</source>
      <translation>加权初始化用了 {n} 次迭代，每次随机初始化也是如此。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>{lower:,} ended with a lower SSE, and {higher:,} with a higher.</source>
      <translation>最终误差平方和有 {lower:,} 次更低，{higher:,} 次更高。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>None ended with a lower SSE, and {higher:,} ended with a higher.</source>
      <translation>最终误差平方和没有一次更低，有 {higher:,} 次更高。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>All ended with the same SSE.</source>
      <translation>最终误差平方和全部相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/comparison.py" />
      <source>{percent:num}%</source>
      <translation>{percent:num}%</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/description.py" />
      <source>around {place}</source>
      <translation>{place} 附近</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/description.py" />
      <source>near the average</source>
      <translation>接近平均水平</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{name} ({detail})</source>
      <translation>{name}（{detail}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: with this k there is nothing to compare.</source>
      <translation>已选用{method}：这个 k 下没有可比较的分法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>The method auto chooses its own settings. Leave out {names}, or name a method.</source>
      <translation>auto 方法会自行选择设置。请去掉 {names}，或指定一种方法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: no other method follows the gaps much better.</source>
      <translation>已选用{method}：没有别的方法能明显更好地沿空隙分组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: the groups are stretched, and its borders run where the rows thin out.</source>
      <translation>已选用{method}：各组呈长条形，而它的边界正好落在数据稀疏处。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/find_groups.py" />
      <source>{method} was chosen: it follows the gaps best, parting {cut:.1%} of near neighbours where {plain} parts {usual:.1%}.</source>
      <translation>已选用{method}：它最能沿空隙分组，拆散了 {cut:.1%} 的近邻，而{plain}拆散了 {usual:.1%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>{column} mostly {level}</source>
      <translation>{column} 多为 {level}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>very high {column}</source>
      <translation>{column} 很高</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>very low {column}</source>
      <translation>{column} 很低</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>high {column}</source>
      <translation>{column} 偏高</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/traits.py" />
      <source>low {column}</source>
      <translation>{column} 偏低</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has real groups, and every cluster is stable.</source>
      <translation>数据中确有分组，且每个簇都稳定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>No groups were found: the rows look like one cloud.</source>
      <translation>未发现分组：数据看起来是连续的一团。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>No sign of real groups: these clusters could be slices of one cloud.</source>
      <translation>未见真实分组的证据：这些簇可能只是把连续的一团数据切成了几块。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups that this run didn't find.</source>
      <translation>数据中有分组，但本次聚类没有找出来。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:,} of these clusters are unstable.</source>
      <translation>数据中有分组，但其中 {n:,} 个簇不稳定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:,} of these clusters have uncertain borders.</source>
      <translation>数据中有分组，但其中 {n:,} 个簇的边界不确定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:cluster|clusters} {names} {n:is|are} unstable.</source>
      <translation>数据中有分组，但簇 {names} 不稳定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The data has groups, but {n:cluster|clusters} {names} {n:has|have} uncertain borders.</source>
      <translation>数据中有分组，但簇 {names} 的边界不确定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>Stability is how well a cluster is found again in {n} bootstrap samples of the rows: under {unstable} is unstable, and {stable} or more is stable. The lowest here is {least:.2f}.</source>
      <translation>稳定性指一个簇在 {n} 次自助重抽样中能被重新找到的程度：低于 {unstable} 为不稳定，达到 {stable} 为稳定。本次最低为 {least:.2f}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>Slices can be stable, and useful, but should not be reported as distinct types.</source>
      <translation>这样切出的簇即使稳定、有用，也不宜说成彼此不同的类型。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>Another number of clusters, or another method, may fit better.</source>
      <translation>换一个簇数或方法，也许更合适。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>unstable</source>
      <translation>不稳定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>uncertain</source>
      <translation>不确定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>stable</source>
      <translation>稳定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The rows cluster more tightly than simulated clouds with the same spread and correlations: a trial split into {k} explains {explained:.0%} of their variance, against {by_chance:.0%} of the clouds'.</source>
      <translation>与离散程度和相关结构相同、但不含分组的模拟数据相比，本数据聚集得更紧密：试分为 {k} 组可解释 {explained:.0%} 的方差，模拟数据则为 {by_chance:.0%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/analysis/verdict.py" />
      <source>The rows cluster no more tightly than simulated clouds with the same spread and correlations, beyond chance: a trial split into {k} explains {explained:.0%} of their variance, against {by_chance:.0%} of the clouds'.</source>
      <translation>与离散程度和相关结构相同、但不含分组的模拟数据相比，本数据并未明显聚集得更紧密：试分为 {k} 组可解释 {explained:.0%} 的方差，模拟数据则为 {by_chance:.0%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>The scores are from a sample of {n:,} rows.</source>
      <translation>各项得分来自 {n:,} 行的样本。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>The best k is {k}.</source>
      <translation>最佳的 k 是 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>This is the largest k tried, so a larger one may be better still.</source>
      <translation>这是尝试过的最大 k 值，更大的 k 可能更好。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>If you need groups anyway, try k = {ks}.</source>
      <translation>如果仍需分组，可试试 k = {ks}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/choose_k.py" />
      <source>Also worth a look: k = {ks}.</source>
      <translation>也值得一看：k = {ks}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The groups are clearly apart.</source>
      <translation>各组界限分明。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The groups are fairly clear.</source>
      <translation>分组比较清楚。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The groups are only weakly separated.</source>
      <translation>各组之间界限不太分明。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>The data shows no clear clusters: it looks like one cloud.</source>
      <translation>数据中没有明显的簇：看起来只是一团。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>There are too few rows to tell groups from chance.</source>
      <translation>行数太少，无法判断分组是否出于偶然。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>There are too few different points to compare values of k.</source>
      <translation>不同的点太少，无法比较各个 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>It has the highest silhouette, {silhouette:.2f}.</source>
      <translation>它的轮廓系数最高，为 {silhouette:.2f}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>Its silhouette is {silhouette:.2f}. Higher ones come only from chance, rounding or stray rows.</source>
      <translation>它的轮廓系数为 {silhouette:.2f}。更高的值只是偶然、取整或离群行造成的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>It follows the gaps between {n} dense groups.</source>
      <translation>它正好沿着 {n} 个密集组之间的空隙划分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/recommendation.py" />
      <source>Gaps part {n} dense groups, in shapes that k-means can't follow but HDBSCAN can.</source>
      <translation>空隙把数据分成 {n} 个密集组；这样的形状 k-均值分不好，HDBSCAN 则可以。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/tendency.py" />
      <source>The rows are all the same.</source>
      <translation>所有行都相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/tendency.py" />
      <source>There is a wider gap than there would be in one cloud with the same spread and correlations.</source>
      <translation>与离散程度和相关性相同的一团数据相比，这里有更宽的空隙。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/choosing_k/tendency.py" />
      <source>{k} clusters explain {explained:.0%} of the variance, and would explain {by_chance:.0%} in one cloud with the same spread and correlations.</source>
      <translation>{k} 个簇解释了 {explained:.0%} 的方差；若是离散程度和相关性相同的一团数据，则可解释 {by_chance:.0%}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>distance must be one of {choices}, not {value}.</source>
      <translation>distance 必须是 {choices} 之一，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The points must be real numbers, the same count in every row ({cause}).</source>
      <translation>数据点必须是实数，且每行的个数相同（{cause}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The points must be rows and columns, not an array of {n} dimensions.</source>
      <translation>数据点必须排成行和列，而不是 {n} 维数组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>Row {row}, column {column} is {value}: NaN and infinity can't be clustered.</source>
      <translation>第 {row} 行第 {column} 列为 {value}：NaN 和无穷大无法聚类。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The start centres can't be used. {cause}</source>
      <translation>无法使用这些初始质心。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/dataset.py" />
      <source>The start has {given} {given:column|columns}, but the points have {n}.</source>
      <translation>初始质心有 {given} 列，而数据点有 {n} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>A matrix of distances has a column for each row, but this has {rows:,} {rows:row|rows} and {columns:,} {columns:column|columns}.</source>
      <translation>距离矩阵的行数和列数应当相同，但这里有 {rows:,} 行、{columns:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>In a matrix of distances each row is 0 from itself, but row {row} is {value:num}.</source>
      <translation>距离矩阵中每行到自身的距离应为 0，但第 {row} 行是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>The distance between rows {one} and {other} is missing or negative.</source>
      <translation>第 {one} 行与第 {other} 行之间的距离缺失或为负数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distance_matrix.py" />
      <source>The distance between rows {one} and {other} is given as both {first:num} and {second:num}.</source>
      <translation>第 {one} 行与第 {other} 行之间的距离有两个不同的值：{first:num} 和 {second:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Euclidean</source>
      <translation>欧氏距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Manhattan</source>
      <translation>曼哈顿距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Cosine</source>
      <translation>余弦距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Correlation</source>
      <translation>相关距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Great-circle (km)</source>
      <translation>大圆距离（千米）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Gower (mixed columns)</source>
      <translation>Gower 距离（混合类型的列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Given as a matrix</source>
      <translation>由距离矩阵给出</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Only a row's direction counts, so each is drawn at length 1.</source>
      <translation>只比较各行的方向，因此每行都按长度 1 绘制。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>Only a row's pattern counts, so each is drawn less its mean, at length 1.</source>
      <translation>只比较各行的起伏，因此每行都减去自身均值，按长度 1 绘制。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>The great-circle distance needs two columns, latitude and longitude, not {n}.</source>
      <translation>大圆距离需要纬度和经度两列，而不是 {n} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>{value:num} can't be degrees: latitudes run from -90 to 90, and longitudes from -180 to 360.</source>
      <translation>{value:num} 不是有效的度数：纬度应在 -90 到 90 之间，经度应在 -180 到 360 之间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>An approximate layout of the distances.</source>
      <translation>图中位置只是按距离近似画出的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>New rows can't be placed among rows that are known only by a matrix of distances.</source>
      <translation>原数据只有距离矩阵，无法为新数据分配簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/distances.py" />
      <source>The {distance} distance needs at least two columns.</source>
      <translation>{distance}至少需要两列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/filling.py" />
      <source>Estimate a few gaps</source>
      <translation>估算少量缺失值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/filling.py" />
      <source>Leave the row out</source>
      <translation>排除该行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>{name} must be one of {choices}, not {value}.</source>
      <translation>{name} 必须是 {choices} 之一，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>A start row has too many gaps to be clustered, or is not among the rows.</source>
      <translation>某个起点行缺失值过多而无法聚类，或不在数据之中。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>The new rows lack {n:the column|the columns} {names}.</source>
      <translation>新数据缺少这些列：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/frames.py" />
      <source>The new rows must have these columns: {names}.</source>
      <translation>新数据必须有这些列：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kernels/threads.py" />
      <source>KMEANS_GUI_THREADS must be a whole number, not {value}.</source>
      <translation>KMEANS_GUI_THREADS 必须是整数，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The values are too small to cluster, as their squares vanish. Scale the columns.</source>
      <translation>数值太小，其平方会变成 0，无法聚类。请缩放各列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>There {n:is|are} only {n} distinct {n:point|points}, too few for {k} clusters. Lower k or add points.</source>
      <translation>只有 {n} 个不同的点，不够分成 {k} 个簇。请降低 k 或添加点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start rows must be a list of whole numbers, not {value}.</source>
      <translation>初始行必须是整数的列表，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start has no rows. Choose one row for each cluster.</source>
      <translation>尚未选择初始行。请为每个簇选择一行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start has {n} {n:row|rows}, but k is {k}. Choose one row for each cluster.</source>
      <translation>初始行有 {n} 行，而 k 为 {k}。请为每个簇选择一行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>Start row {row} is not among the {n:,} rows, which count from 0.</source>
      <translation>初始行 {row} 不在这 {n:,} 行之中（行从 0 开始计数）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>Start rows {first} and {second} are the same point. Choose different points.</source>
      <translation>初始行 {first} 和 {second} 是同一个点。请选择不同的点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/kmeans/starts.py" />
      <source>The start has {n} {n:centre|centres}, but k is {k}. Give one for each cluster.</source>
      <translation>初始质心有 {n} 个，而 k 为 {k}。请为每个簇给出一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Partitioning</source>
      <translation>划分方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Hierarchical</source>
      <translation>层次方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Density-based</source>
      <translation>基于密度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Grid-based</source>
      <translation>基于网格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>Model-based</source>
      <translation>基于模型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/method.py" />
      <source>{method} can't use this distance: {distance}. It takes {others}.</source>
      <translation>{method} 不能使用这种距离：{distance}。可用的有：{others}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/__init__.py" />
      <source>There is no method {name}. Choose from {names}.</source>
      <translation>没有 {name} 这种方法。请从 {names} 中选择。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/__init__.py" />
      <source>AGNES</source>
      <translation>AGNES</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/__init__.py" />
      <source>Merges the nearest clusters into a tree that you can cut at any height.</source>
      <translation>不断合并最近的簇，形成一棵可在任意高度切割的树。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/__init__.py" />
      <source>Start</source>
      <translation>初始化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Linkage</source>
      <translation>连接方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>How far apart two clusters are: their nearest rows (single), their farthest rows (complete), the average over all pairs, or what a merge adds to the SSE (Ward). Genie is single linkage that keeps the clusters' sizes from growing too unequal.</source>
      <translation>如何衡量两个簇的距离：最近的两行（单连接）、最远的两行（全连接）、所有行对的平均，或合并使 SSE 增加的量（Ward）。Genie 是防止各簇大小过于悬殊的单连接。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Single</source>
      <translation>单连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Complete</source>
      <translation>全连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Average</source>
      <translation>平均连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Ward</source>
      <translation>Ward</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Genie</source>
      <translation>Genie</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Unequal sizes (Gini)</source>
      <translation>大小悬殊度（基尼系数）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/linking.py" />
      <source>Above this Gini index of the sizes, a smallest cluster must merge next. 1 gives single linkage.</source>
      <translation>各簇大小的基尼系数超过此值时，必须先合并最小的簇。取 1 即为单连接。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merge nearest</source>
      <translation>合并最近的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Each row starts as a cluster of its own: {n:,} {n:cluster|clusters}.</source>
      <translation>开始时每行自成一簇：共 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Made {merges:,} merges, each of the two nearest clusters, up to distance {height:num}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>合并了 {merges:,} 次，每次合并最近的两个簇，距离最大到 {height:num}。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>The clusters of {one} and {other} were the nearest, at distance {height:num}, and merged. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>{one} 与 {other} 所在的簇最近，距离为 {height:num}，已合并。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>{one} and {other} were the nearest, at distance {height}, and merged. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>{one} 与 {other} 最近，距离为 {height}，合并为一簇。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>{sentence} A tie: another pair was just as near, and could have gone first.</source>
      <translation>{sentence}出现并列：另有一对同样近，也可以先合并。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Made {merges:,} merges. In {forced:,} of them the sizes were too unequal (Gini index over {most:num}), so a smallest cluster went first. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>进行了 {merges:,} 次合并。其中 {forced:,} 次因大小过于悬殊（基尼系数超过 {most:num}）而先合并最小的簇。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>The sizes were too unequal (Gini index {gini:.3f}, over {most:num}), so a smallest cluster had to merge: {one} was linked to {other}, at distance {height:num}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>各簇大小过于悬殊（基尼系数 {gini:.3f}，超过 {most:num}），必须先合并最小的簇：{one} 与 {other} 相连，距离为 {height:num}。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Working</source>
      <translation>计算过程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Clusters: {sets}</source>
      <translation>簇：{sets}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Gini index of the sizes</source>
      <translation>簇大小的基尼系数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merged, from mean to mean</source>
      <translation>已合并（均值到均值）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merged, by the nearest rows</source>
      <translation>已合并（按最近的行）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>All the pairs: their average counts</source>
      <translation>所有点对：取平均距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Some of the pairs: the average of all counts</source>
      <translation>部分点对：取全部点对的平均距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Merged, by the farthest rows</source>
      <translation>按最远的两行合并</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Distances between the clusters before this merge</source>
      <translation>本次合并前各簇之间的距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>The latest merges</source>
      <translation>最近几次合并</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>Cluster of</source>
      <translation>所在簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/agnes/steps.py" />
      <source>With that of</source>
      <translation>并入的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Threshold</source>
      <translation>阈值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The largest radius of a subcluster at the start. It rises by itself whenever the tree outgrows its room.</source>
      <translation>开始时子簇的最大半径。每当树容纳不下时，它会自动增大。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Most subclusters</source>
      <translation>子簇数上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The room in the tree. With more subclusters than this, it is rebuilt with a higher threshold.</source>
      <translation>树的容量。子簇数超过此值时，将以更高的阈值重建树。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Branching factor</source>
      <translation>分支因子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The most entries in a node of the tree.</source>
      <translation>树的一个节点中最多的条目数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Reassigning passes</source>
      <translation>重新分配的遍数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>How often, at the end, each row goes to its nearest centre. With 0 it stays with its subcluster.</source>
      <translation>最后把每行分配给最近质心的遍数。为 0 时，各行留在自己的子簇中。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Insert rows</source>
      <translation>插入行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>{sentence} Its node has too many entries, and splits.</source>
      <translation>{sentence}所在节点的条目过多，因此分裂。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Rebuild tree</source>
      <translation>重建树</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The tree is full, but a higher threshold would leave fewer than k subclusters, so its room doubles to {n:,}.</source>
      <translation>树已满，但提高阈值会使子簇少于 k 个，因此容量加倍为 {n:,}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The tree has room for only {room:,} subclusters. The threshold rises to {threshold:num}, and they are inserted anew, which leaves {n:,}.</source>
      <translation>树只能容纳 {room:,} 个子簇。阈值提高到 {threshold:num} 并重新插入，剩下 {n:,} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>With a threshold of 0, only equal rows share a subcluster. Rows {first:,} to {last:,} make {n:,}.</source>
      <translation>阈值为 0 时，只有相同的行才进入同一子簇。第 {first:,} 至 {last:,} 行形成 {n:,} 个子簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Rows {first:,} to {last:,} each joined the nearest subcluster, or started a new one if that would have passed radius {threshold:num}. There {n:is|are} {n:,} {n:subcluster|subclusters}.</source>
      <translation>第 {first:,} 至 {last:,} 行各自加入最近的子簇；若会使半径超过 {threshold:num}，则另起一个子簇。现有 {n:,} 个子簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Row {name} fits no subcluster within radius {threshold:num}, and starts number {n}.</source>
      <translation>在半径 {threshold:num} 内，没有子簇能容纳行 {name}，于是它另起子簇 {n}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Row {name} joins subcluster {n}, whose radius stays within {threshold:num}.</source>
      <translation>行 {name} 加入子簇 {n}，其半径仍不超过 {threshold:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>The threshold leaves only {n:,} {n:subcluster|subclusters}, too few for {k} clusters. Lower it, or k.</source>
      <translation>此阈值下只有 {n:,} 个子簇，不够分成 {k} 个簇。请降低阈值或 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Ward's linkage, weighted by their rows, merges the {n:,} {n:subcluster|subclusters} into {k:,} {k:cluster|clusters}.</source>
      <translation>按行数加权的 Ward 连接把 {n:,} 个子簇合并为 {k:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Merge subclusters</source>
      <translation>合并子簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Each row goes to its nearest centre, whatever its subcluster: {n:,} {n:row changes|rows change} cluster.</source>
      <translation>不论属于哪个子簇，每行都归入最近的质心：{n:,} 行换了簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Reassign rows</source>
      <translation>重新分配行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>BIRCH</source>
      <translation>BIRCH</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/__init__.py" />
      <source>Sums up a large table as small subclusters in one pass, and then clusters those.</source>
      <translation>扫描一遍，把大表概括为许多小的子簇，再对子簇聚类。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Subcluster</source>
      <translation>子簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Entries: N rows, their sum LS and their sum of squares SS</source>
      <translation>条目：行数 N、线性和 LS、平方和 SS</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>{title} (the first {n} subclusters)</source>
      <translation>{title}（前 {n} 个子簇）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Entry</source>
      <translation>条目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Radius</source>
      <translation>半径</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Root</source>
      <translation>根</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Entries of the top levels</source>
      <translation>最上几层的条目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>Subclusters</source>
      <translation>子簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/birch/snapshot.py" />
      <source>CF tree</source>
      <translation>CF 树</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Neighbours</source>
      <translation>近邻数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>How many nearest points each point is linked to.</source>
      <translation>每个点与多少个最近的点相连。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Largest part</source>
      <translation>最大子图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>The graph is cut until no part has more points than this. Keep it below the size of the smallest cluster.</source>
      <translation>不断切分图，直到每个子图的点数都不超过此值。它应小于最小簇的大小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Weight of closeness</source>
      <translation>接近度的权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>A pair's score is its relative interconnectivity times its relative closeness to this power.</source>
      <translation>一对簇的得分是相对互连度乘以相对接近度的这个次方。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Chameleon</source>
      <translation>Chameleon</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/__init__.py" />
      <source>Merges pieces of a neighbour graph that are alike, so it finds odd shapes of different densities.</source>
      <translation>合并近邻图中彼此相似的部分，因此能找到形状奇特、密度不同的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Link neighbours</source>
      <translation>连接近邻</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>The largest part is cut where the least weight of edges joins two fair shares of it. There are {n:,} parts.</source>
      <translation>把最大的子图切成大小相当的两半，并使切断的边权重之和最小。现有 {n:,} 个子图。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Made {cuts:,} cuts, each through the lightest edges of the largest part. There are {n:,} parts.</source>
      <translation>切分了 {cuts:,} 次，每次切断最大子图中最轻的边。现有 {n:,} 个子图。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Made {merges:,} merges, each of the pair with the best score. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>合并了 {merges:,} 次，每次合并得分最高的一对。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>No edge joins two clusters any more, so the two with the nearest rows merged. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>簇之间已没有边相连，因此合并了距离最近的两个。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>The pair with the best score merged: relative interconnectivity {joined:.2f}, relative closeness {close:.2f}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>得分最高的一对已合并：相对互连度 {joined:.2f}，相对接近度 {close:.2f}。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Edges</source>
      <translation>边</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>A sample of the edges</source>
      <translation>抽样的边</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Edges that are cut</source>
      <translation>被切断的边</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Edges between the merged</source>
      <translation>被合并的簇之间的边</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Score = RI × RC^α = {joined} × {close}^{alpha} = {score}</source>
      <translation>得分 = RI × RC^α = {joined} × {close}^{alpha} = {score}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>RI, relative interconnectivity = weight of the edges between the two ÷ mean weight of the cuts that halve them</source>
      <translation>相对互连度 RI = 两簇之间边的总权重 ÷ 各自二等分时割边总权重的平均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>RC, relative closeness = mean edge between the two ÷ mean edge in the cuts that halve them</source>
      <translation>相对接近度 RC = 两簇之间边的平均权重 ÷ 各自二等分时割边的平均权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>The best pairs before the latest merge</source>
      <translation>最近一次合并前得分最高的几对</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Clusters</source>
      <translation>簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Each point is linked to its {n:,} nearest, by edges that weigh more the shorter they are. The graph has {edges:,} {edges:edge|edges}, in {parts:,} {parts:piece|pieces}.</source>
      <translation>每个点与最近的 {n:,} 个点相连，边越短权重越大。该图有 {edges:,} 条边，分为 {parts:,} 个部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Cut graph</source>
      <translation>切分图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/chameleon/steps.py" />
      <source>Merge best pair</source>
      <translation>合并最佳的一对</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Choose medoids</source>
      <translation>选择中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Random swap {tried:,} helps: row {new} replaces row {old} as the medoid of cluster {cluster}, and the total distance falls to {cost:num}. The count of tries starts again.</source>
      <translation>第 {tried:,} 次随机交换有效：行 {new} 取代行 {old} 成为簇 {cluster} 的中心点，总距离降到 {cost:num}。尝试次数重新计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>{n} of {tried:,} random swaps help, and the total distance falls to {cost:num}.</source>
      <translation>{tried:,} 次随机交换中有 {n} 次有效，总距离降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>{tried:,} random swaps in a row failed. Search {number} starts from new random medoids, with a total distance of {cost:num}.</source>
      <translation>连续 {tried:,} 次随机交换都无效。第 {number} 轮搜索从新的随机中心点开始，总距离为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Search 1 starts from random medoids, with a total distance of {cost:num}.</source>
      <translation>第 1 轮搜索从随机中心点开始，总距离为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Search 1 starts from the chosen rows, with a total distance of {cost:num}.</source>
      <translation>第 1 轮搜索从选定的行开始，总距离为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Start again</source>
      <translation>重新开始</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>{tried:,} random swaps in a row failed. Search {best} of {n} is kept, with a total distance of {cost:num}.</source>
      <translation>连续 {tried:,} 次随机交换都无效。保留 {n} 轮搜索中的第 {best} 轮，总距离为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Searches</source>
      <translation>搜索轮数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Search</source>
      <translation>轮次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Swaps</source>
      <translation>交换次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Keep the best</source>
      <translation>保留最佳结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>CLARANS</source>
      <translation>CLARANS</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>k-medoids for large tables: it tries random swaps, not all of them.</source>
      <translation>适用于大表的 k-中心点：只尝试随机的交换，而不是全部交换。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>How many random starts to try. The best is kept.</source>
      <translation>尝试多少个随机起点。保留最好的一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>Swaps to try</source>
      <translation>尝试的交换数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clarans/__init__.py" />
      <source>A search ends when this many random swaps in a row have failed.</source>
      <translation>连续这么多次随机交换都无效时，一轮搜索结束。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Find dense units</source>
      <translation>查找稠密单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Add a column</source>
      <translation>增加一列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Each column is cut into {intervals:,} {intervals:interval|intervals}. {units:,} of them {units:is|are} dense, with at least {needed:,} {needed:row|rows}.</source>
      <translation>每列分为 {intervals:,} 个区间。其中 {units:,} 个是稠密的，至少含有 {needed:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>A unit in {size} columns can be dense only if its projections are. That leaves {tried:,} {tried:subspace|subspaces} to count, with {units:,} dense {units:unit|units} in {found:,} of them.</source>
      <translation>{size} 列上的单元，只有在其投影都稠密时才可能稠密。因此需统计 {tried:,} 个子空间，其中 {found:,} 个共有 {units:,} 个稠密单元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>{found} Pruning drops {n:,} more that cover few rows.</source>
      <translation>{found}剪枝又去掉了 {n:,} 个覆盖行数很少的子空间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>{found} Wider subspaces are too many to search, but you can type one in.</source>
      <translation>{found}更高维的子空间太多，无法逐一搜索，但可以手动输入一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Connect units</source>
      <translation>连接单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>In {columns}, dense units that share a face form {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>在 {columns} 中，有公共面的稠密单元构成 {k:,} 个簇。{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>There is no cluster in {columns}. Use fewer intervals, a lower threshold or another subspace.</source>
      <translation>{columns} 中没有簇。请减少区间、降低阈值或换一个子空间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>CLIQUE</source>
      <translation>CLIQUE</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Finds clusters that show in only some of the columns, and describes each by ranges of values.</source>
      <translation>找出只在部分列中显现的簇，并用取值范围描述每个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Intervals</source>
      <translation>区间数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>How many equal parts each column is cut into.</source>
      <translation>每列等分为多少份。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Density threshold</source>
      <translation>密度阈值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>A unit is dense if it holds more than this share of the rows, from 0 to 1.</source>
      <translation>单元所含行数的比例超过此值（0 到 1）即为稠密。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Subspace</source>
      <translation>子空间</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>The columns whose clusters label the rows, with commas between.</source>
      <translation>用哪些列上的簇来标记各行，列名之间用逗号分隔。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Prune subspaces</source>
      <translation>子空间剪枝</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Drop the subspaces that cover few rows. It is quicker, but may miss clusters.</source>
      <translation>去掉覆盖行数很少的子空间。这样更快，但可能漏掉一些簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Most subspaces</source>
      <translation>子空间数上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/__init__.py" />
      <source>Beyond two columns, the search stops before a level with more subspaces than this.</source>
      <translation>超过两列后，若某一层的子空间多于此值，搜索就在该层之前停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/choosing.py" />
      <source>The subspace names {name}, which is not a column in use. Choose from {names}.</source>
      <translation>子空间中的“{name}”不是正在使用的列。请从 {names} 中选择。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>({region})</source>
      <translation>（{region}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{n:,} smaller {n:region|regions}</source>
      <translation>{n:,} 个较小的区域</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{first} or {second}</source>
      <translation>{first} 或 {second}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{n:,} {n:unit|units} within {region}</source>
      <translation>{region} 内的 {n:,} 个单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{low} ≤ {column} ≤ {high}</source>
      <translation>{low} ≤ {column} ≤ {high}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{low} ≤ {column} &lt; {high}</source>
      <translation>{low} ≤ {column} &lt; {high}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/describing.py" />
      <source>{first} and {second}</source>
      <translation>{first} 且 {second}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>{columns}</source>
      <translation>{columns}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Dense units in {columns}</source>
      <translation>{columns} 中的稠密单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>C{n}: {description}</source>
      <translation>C{n}：{description}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Dense cell</source>
      <translation>稠密单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Dense units</source>
      <translation>稠密单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Rows covered</source>
      <translation>覆盖的行数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Subspaces, clearest first. Click one to see its clusters.</source>
      <translation>子空间，最清晰的在前。单击可查看其中的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/clique/search.py" />
      <source>Clusters in all subspaces. Click one to see its subspace.</source>
      <translation>所有子空间中的簇。单击可查看其子空间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Representatives</source>
      <translation>代表点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>How many well-scattered rows stand for each cluster. More can follow a longer shape.</source>
      <translation>每个簇由多少个分散的行来代表。代表点越多，越能贴合细长的形状。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Shrink</source>
      <translation>收缩因子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>How far the representatives move towards their cluster's mean: 0 not at all, 1 all the way.</source>
      <translation>代表点向簇的均值移动多少：0 为不动，1 为完全移到均值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Sample size</source>
      <translation>样本量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>How many rows, chosen at random, are merged. All rows then go to their nearest representative.</source>
      <translation>随机抽取多少行来合并。之后所有行都归入最近的代表点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Set outliers aside</source>
      <translation>暂时排除离群点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Leave clusters that stay very small out of the merging, and assign their rows at the end.</source>
      <translation>始终很小的簇不参与合并，其中的行留到最后再分配。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Drew {n:,} rows at random. Each starts as a cluster of its own.</source>
      <translation>随机抽取了 {n:,} 行。开始时每行自成一簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>In the sample</source>
      <translation>在样本中</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Made {merges:,} merges, each of the two clusters with the nearest representatives, the last at distance {height:num}. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>合并了 {merges:,} 次，每次合并代表点最近的两个簇，最后一次的距离为 {height:num}。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>The clusters with the nearest representatives, {height:num} apart, merged. New representatives were chosen and shrunk towards the mean. {n:,} {n:cluster is|clusters are} left.</source>
      <translation>代表点最近（相距 {height:num}）的两个簇已合并。新的代表点已选出，并向均值收缩。还剩 {n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>{n:,} {n:cluster has|clusters have} hardly grown. Such rows are likely outliers, and are set aside.</source>
      <translation>有 {n:,} 个簇几乎没有增长。这些行很可能是离群点，暂时排除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Remove outliers</source>
      <translation>去除离群点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>The other {n:,} {n:row goes|rows go} to the cluster of the nearest representative.</source>
      <translation>其余 {n:,} 行归入最近的代表点所在的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Every row of the table goes to the cluster of its nearest representative.</source>
      <translation>表格的每一行都归入最近的代表点所在的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Assign rows</source>
      <translation>分配行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Shrinking towards the mean</source>
      <translation>向均值收缩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Representative</source>
      <translation>代表点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>The largest clusters</source>
      <translation>最大的几个簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>CURE</source>
      <translation>CURE</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/cure/__init__.py" />
      <source>Describes each cluster by several points, so it finds long or uneven clusters despite outliers.</source>
      <translation>用多个点描述每个簇，因此即使有离群点，也能找到细长或大小不一的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Find core points</source>
      <translation>查找核心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core points have at least {least:,} {least:row|rows} within {eps:num}, counting themselves. {cores:,} of the {n:,} {n:row|rows} {cores:is|are} such.</source>
      <translation>核心点的 {eps:num} 范围内至少有 {least:,} 行（含自身）。{n:,} 行中有 {cores:,} 行是核心点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Start cluster</source>
      <translation>新建簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Grow cluster</source>
      <translation>扩展簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Found {k:,} {k:cluster|clusters}, with {cores:,} core and {border:,} border points. {noise:,} {noise:row is|rows are} within reach of no core point, and so noise.</source>
      <translation>找到 {k:,} 个簇，含 {cores:,} 个核心点和 {border:,} 个边界点。{noise:,} 行不在任何核心点的范围内，因此是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>There is no core point, so every row is noise. Raise the radius or lower the minimum points.</source>
      <translation>没有核心点，因此所有行都是噪声。请增大半径或降低最少点数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Mark noise</source>
      <translation>标记噪声</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>point_kind</source>
      <translation>点类型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>core</source>
      <translation>核心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>border</source>
      <translation>边界点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>neighbours</source>
      <translation>邻居数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>{k:,} more {k:cluster|clusters} started, and {n:,} rows joined a cluster.</source>
      <translation>又新建了 {k:,} 个簇，{n:,} 行加入了簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>The core points of cluster {cluster} bring in {n:,} more rows.</source>
      <translation>簇 {cluster} 的核心点又带入 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Row {name} is a core point in no cluster yet. It starts cluster {cluster}, with {n:,} {n:neighbour|neighbours}.</source>
      <translation>行 {name} 是尚未归入任何簇的核心点。它与 {n:,} 个邻居组成新的簇 {cluster}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Row {name} is a core point too, and brings {n:,} more {n:row|rows} into cluster {cluster}.</source>
      <translation>行 {name} 也是核心点，又把 {n:,} 行带入簇 {cluster}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core point in hand</source>
      <translation>当前核心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Rows that joined</source>
      <translation>新加入的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>The first rows that joined</source>
      <translation>最先加入的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Reached from</source>
      <translation>来自</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core point</source>
      <translation>核心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Border point</source>
      <translation>边界点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core points</source>
      <translation>核心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Border points</source>
      <translation>边界点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Core points: {rows}</source>
      <translation>核心点：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Border points: {rows}</source>
      <translation>边界点：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Noise: {rows}</source>
      <translation>噪声：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Within eps</source>
      <translation>eps 范围内</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>In use</source>
      <translation>当前值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Suggested by the data</source>
      <translation>根据数据建议的值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Rows, sorted</source>
      <translation>排序后的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>A sample of the rows, sorted</source>
      <translation>排序后的抽样行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>{k}-distance</source>
      <translation>{k}-距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>DBSCAN</source>
      <translation>DBSCAN</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/__init__.py" />
      <source>Finds dense clusters of any shape, and how many there are, and leaves stray rows as noise.</source>
      <translation>找出任意形状的稠密簇及其个数，并把零散的行留作噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Count</source>
      <translation>个数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Core</source>
      <translation>核心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>Rows within eps of each row, itself included</source>
      <translation>每行 eps 邻域内的行（含自身）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/dbscan/neighbours.py" />
      <source>{title} (the first {n} of {total:,} rows)</source>
      <translation>{title}（{total:,} 行中的前 {n} 行）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Everything starts in one cluster of {n:,} {n:row|rows}.</source>
      <translation>开始时全部 {n:,} 行同属一个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Grow splinter</source>
      <translation>扩大分裂组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Start splinter</source>
      <translation>新建分裂组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Made {n:,} splits, each of the widest cluster, down to diameter {diameter:num}. There are {k:,} clusters.</source>
      <translation>分裂了 {n:,} 次，每次分裂直径最大的簇，直径最小到 {diameter:num}。现有 {k:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>No other row would rather join the splinter group, so it splits off with {n:,} {n:row|rows}, at height {diameter:num}. There are {k:,} clusters.</source>
      <translation>没有其他行更靠近分裂组，于是它带着 {n:,} 行在高度 {diameter:num} 处分出。现有 {k:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Split</source>
      <translation>分裂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>The widest cluster has diameter {diameter:num}. In it, row {name} is on average farthest from the others, and starts a splinter group.</source>
      <translation>最大的簇直径为 {diameter:num}。其中行 {name} 与其他行的平均距离最远，由它开始组成分裂组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Row {name} is on average nearer to the splinter group than to the rest, and joins it.</source>
      <translation>行 {name} 到分裂组的平均距离比到其余行更近，于是加入分裂组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>{n:,} rows joined the splinter group in turn, each being on average nearer to it than to the rest.</source>
      <translation>{n:,} 行依次加入分裂组，它们到分裂组的平均距离都比到其余行更近。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Diameter</source>
      <translation>直径</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Just moved</source>
      <translation>刚移动的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Start of the splinter group</source>
      <translation>分裂组的起点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>To the rest</source>
      <translation>到其余行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>To splinter</source>
      <translation>到分裂组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Difference</source>
      <translation>差值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Average distances</source>
      <translation>平均距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>DIANA</source>
      <translation>DIANA</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/diana/__init__.py" />
      <source>Splits the widest cluster, from the top down, into a tree that you can cut at any height.</source>
      <translation>自顶向下分裂直径最大的簇，形成一棵可在任意高度切割的树。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Start components</source>
      <translation>初始化分量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Expectation</source>
      <translation>期望（E 步）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Maximisation</source>
      <translation>最大化（M 步）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The components start as given. Otherwise their weights are equal, and their spread is the table's.</source>
      <translation>各成分按给定参数开始。未给定时，权重相等，协方差取整张表的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Each component takes the mean, spread and weight of the rows, counted by their probabilities.</source>
      <translation>每个分量按各行的概率加权，重新计算均值、离散程度和权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>BIC weighs fit against complexity, and is lowest with k = {k}.</source>
      <translation>BIC 权衡拟合程度与复杂度，在 k = {k} 时最低。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>On a sample of {n:,} rows, BIC is lowest with k = {k}.</source>
      <translation>在 {n:,} 行的样本上，BIC 在 k = {k} 时最低。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Compare k</source>
      <translation>比较 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Each row gets a probability for each component. The log-likelihood is {likelihood:num}.</source>
      <translation>计算每行属于各个分量的概率。对数似然为 {likelihood:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The rows get new probabilities. The log-likelihood rises by {gain:.3g} to {likelihood:num}.</source>
      <translation>各行得到新的概率。对数似然增加 {gain:.3g}，达到 {likelihood:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Stopped at the limit of {n} {n:iteration|iterations}, with a log-likelihood of {likelihood:num} and BIC {bic:num}.</source>
      <translation>已达到 {n} 次迭代的上限，对数似然为 {likelihood:num}，BIC 为 {bic:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The log-likelihood has settled at {likelihood:num}; BIC is {bic:num}. {narrow} {narrow:component was|components were} kept from collapsing onto a point or a line.</source>
      <translation>对数似然已稳定在 {likelihood:num}；BIC 为 {bic:num}。已阻止 {narrow} 个分量退化为一个点或一条线。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The log-likelihood has settled at {likelihood:num}; BIC is {bic:num}.</source>
      <translation>对数似然已稳定在 {likelihood:num}；BIC 为 {bic:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Gaussian mixture</source>
      <translation>高斯混合模型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Finds stretched or overlapping clusters, and gives each row a probability for each.</source>
      <translation>找出拉长或相互重叠的簇，并给出每行属于各簇的概率。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The shapes that the components may take. Simpler shapes need fewer rows.</source>
      <translation>各分量可以取的形状。形状越简单，需要的行越少。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Any ellipse</source>
      <translation>任意椭圆</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>One ellipse for all</source>
      <translation>共用一种椭圆</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Along the axes</source>
      <translation>与坐标轴平行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Round</source>
      <translation>圆形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Compare k by BIC</source>
      <translation>用 BIC 比较 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>End with a plot of BIC for each k.</source>
      <translation>最后画出各个 k 的 BIC。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>How the first components are chosen.</source>
      <translation>如何选择初始分量。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Best fit</source>
      <translation>最佳拟合</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>k-means</source>
      <translation>k-均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Tolerance</source>
      <translation>容差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Stop when the log-likelihood gains less than this for each row.</source>
      <translation>平均每行的对数似然增量小于此值时停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Most iterations</source>
      <translation>迭代次数上限</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Stop after this many iterations, even if the fit is still improving.</source>
      <translation>迭代这么多次后停止，即使拟合仍在改善。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Start labels</source>
      <translation>初始标签</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>The group in which each row starts.</source>
      <translation>每行开始时所在的组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/__init__.py" />
      <source>Log-likelihood</source>
      <translation>对数似然</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/em.py" />
      <source>probability</source>
      <translation>概率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/em.py" />
      <source>probability_{n}</source>
      <translation>概率_{n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>One and two standard deviations</source>
      <translation>一倍和两倍标准差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Weights and means</source>
      <translation>权重和均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Standard deviations</source>
      <translation>标准差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Covariances</source>
      <translation>协方差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Mixed colour: shared between clusters</source>
      <translation>混合色：同时属于多个簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Probability of each cluster</source>
      <translation>属于各簇的概率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>BIC (lower is better)</source>
      <translation>BIC（越低越好）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Clusters (k)</source>
      <translation>簇数（k）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/pictures.py" />
      <source>Click a row to use that k</source>
      <translation>单击一行即可使用该 k 值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>Each k-means cluster lends a component its mean, spread and weight.</source>
      <translation>每个 k-均值簇为一个分量提供均值、离散程度和权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>Small groups of rows are merged into the first components, which fit better than k-means.</source>
      <translation>把若干小组的行合并成初始分量，其拟合优于 k-均值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>Each given group lends a component its mean, spread and weight.</source>
      <translation>每个给定的组为一个分量提供均值、离散程度和权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>The rows nearest to each chosen row lend a component their mean, spread and weight.</source>
      <translation>离每个选定行最近的那些行为一个分量提供均值、离散程度和权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>The rows nearest to each of some random rows lend a component their mean, spread and weight.</source>
      <translation>离每个随机行最近的那些行为一个分量提供均值、离散程度和权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>start_labels must be a list of {n:,} whole numbers or names, one for each row.</source>
      <translation>start_labels 必须是含 {n:,} 个整数或名称的列表，每行一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/start.py" />
      <source>start_labels has {n} {n:group|groups}, but k is {k}. Make them equal.</source>
      <translation>start_labels 有 {n} 个组，而 k 为 {k}。请使两者相等。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Start weights</source>
      <translation>初始权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>One for each component, such as 0.5, 0.3, 0.2 or 1/3, 2/3. With a typed start they are otherwise equal.</source>
      <translation>每个成分一个，如 0.5, 0.3, 0.2 或 1/3, 2/3。手动输入起点而不填此项时，权重相等。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Start covariance</source>
      <translation>初始协方差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>A variance, such as 0.1 for 0.1 I, or a matrix row by row: 2, 1; 1, 2. Give one for all, or one for each.</source>
      <translation>填方差（如 0.1 表示 0.1 I），或逐行填矩阵：2, 1; 1, 2。可共用一个，也可每个成分各填一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Give {k} start {k:weight|weights} above 0, one for each component.</source>
      <translation>请给出 {k} 个大于 0 的初始权重，每个成分一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>The start covariance doesn't have the chosen shape. Change one of the two.</source>
      <translation>初始协方差与所选形状不符。请修改其中一项。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>Give the start covariance as a variance or a {d} × {d} matrix: one for all, or one for each component.</source>
      <translation>初始协方差应为方差或 {d} × {d} 矩阵：共用一个，或每个成分各一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/gmm/typed.py" />
      <source>A start covariance must be a variance above 0, or a symmetric, positive definite matrix.</source>
      <translation>初始协方差必须是大于 0 的方差，或对称正定矩阵。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>HDBSCAN</source>
      <translation>HDBSCAN</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Finds clusters of any shape and of different densities, and how many there are, with no radius.</source>
      <translation>无需设定半径，就能找出形状任意、密度不同的簇，并确定簇的个数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Smallest cluster</source>
      <translation>最小的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>A group with fewer rows than this is no cluster.</source>
      <translation>行数少于此值的组不算作簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Minimum points</source>
      <translation>最少点数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Density is judged by the radius that holds this many rows, counting the row itself.</source>
      <translation>用恰好容纳这么多行（含该行自身）的半径来衡量密度。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Clusters to keep</source>
      <translation>保留哪些簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>The branches that last longest, or the smallest ones, which never split.</source>
      <translation>保留持续最久的分支，或不再分裂的最小分支。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Most stable</source>
      <translation>最稳定的</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/__init__.py" />
      <source>Finest</source>
      <translation>最细的</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/chart.py" />
      <source>Rows: a branch's area is its stability</source>
      <translation>行：分支的面积即其稳定性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/chart.py" />
      <source>Density (1 ÷ distance)</source>
      <translation>密度（1 ÷ 距离）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Measure density</source>
      <translation>测量密度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>A row's core distance is the radius that holds {n:,} {n:row|rows}, counting itself. It is small where rows are dense.</source>
      <translation>一行的核心距离是恰好容纳 {n:,} 行（含自身）的半径。越密集的地方，它越小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The shortest links that join all rows make a tree. A link counts as at least the core distance of either end, so stray rows can't bridge two groups.</source>
      <translation>用最短的连线把所有行连成一棵树。连线的长度至少按两端的核心距离计，因此零散的行不会把两组连在一起。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Link the rows</source>
      <translation>连接各行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Cut longest links</source>
      <translation>剪断最长连线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The rows never split into two groups of at least {n:,}, so every row is noise. They may be one group; if not, lower the smallest cluster.</source>
      <translation>这些行始终没有分成各有至少 {n:,} 行的两组，因此全部算作噪声。它们可能本来就是一组；否则请调低“最小的簇”。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The {k:,} branches that never split are the clusters. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>不再分裂的 {k:,} 个分支就是各个簇。{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>A branch is kept whole if it is more stable than its parts together. That gives {k:,} clusters, and {noise:,} {noise:row is|rows are} noise.</source>
      <translation>分支若比它的各部分之和更稳定，就整体保留。由此得到 {k:,} 个簇，{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Choose clusters</source>
      <translation>选出各簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>With every link of {level:num} or more cut, {k:,} groups of at least {n:,} rows are left.</source>
      <translation>剪断所有不短于 {level:num} 的连线后，剩下 {k:,} 个至少有 {n:,} 行的组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Cutting the links down to {level:num} splits a group into {one:,} and {other:,} rows. Pieces of fewer than {n:,} rows only fall away.</source>
      <translation>连线剪到 {level:num} 时，一个组分成了 {one:,} 行和 {other:,} 行两部分。不足 {n:,} 行的碎片只是脱落。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core distances</source>
      <translation>核心距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core distances of the first rows</source>
      <translation>前若干行的核心距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core distance</source>
      <translation>核心距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core 1</source>
      <translation>核心 1</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Core 2</source>
      <translation>核心 2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>The longest links, each the largest of three distances</source>
      <translation>最长的连线，每条取三个距离中的最大者</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Just cut</source>
      <translation>刚剪断的连线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Groups at this distance</source>
      <translation>此距离下的各组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Part of {n}</source>
      <translation>属于簇 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Branch</source>
      <translation>分支</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Of its parts</source>
      <translation>各部分之和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/hdbscan/steps.py" />
      <source>Branches, largest first</source>
      <translation>各分支，从大到小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Weighted</source>
      <translation>加权</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>k-means++</source>
      <translation>k-means++</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Manual</source>
      <translation>手动</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Finds k round clusters of similar spread, and is quick on any size of table.</source>
      <translation>找出 k 个分散程度相近的圆形簇，对任何大小的表格都很快。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>How the first centres are chosen. Unless you choose, the weighted start is followed by Improve.</source>
      <translation>初始质心的选法。若不指定，则先用加权起点，再加以改进。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Stop after this many iterations, even if points are still changing cluster.</source>
      <translation>迭代这么多次后停止，即使仍有点在换簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Improve</source>
      <translation>改进</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>After converging, go on to look for a lower SSE by moving centres to where they are needed.</source>
      <translation>收敛后继续把质心移到需要的地方，寻找更低的误差平方和。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Improve on every row</source>
      <translation>用全部行改进</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>On a large table, Improve searches a sample. Searching every row takes several times as long.</source>
      <translation>表格很大时，“改进”只在样本中搜索。搜索全部行要多花几倍的时间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Move centres to</source>
      <translation>质心移到</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>With the Manhattan distance, medians give the least total distance, and outliers pull them less.</source>
      <translation>使用曼哈顿距离时，中位数使总距离最小，受离群值的影响也较小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Means</source>
      <translation>均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/__init__.py" />
      <source>Medians</source>
      <translation>中位数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/start.py" />
      <source>A manual start needs a row or a centre for each cluster. Choose them, or another start.</source>
      <translation>手动初始化需要为每个簇指定一行或一个质心。请指定它们，或换一种初始化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Choose centres</source>
      <translation>选择质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Assign points</source>
      <translation>分配点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Move centres</source>
      <translation>移动质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>The centres were put where you chose.</source>
      <translation>质心已放到您选定的位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Moving centres elsewhere found no lower SSE, so nothing changed.</source>
      <translation>把质心移到别处未能降低误差平方和，因此没有改动。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Medians go with the Manhattan distance. Choose that, or means.</source>
      <translation>中位数需要配合曼哈顿距离。请改用曼哈顿距离，或改用均值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Moved {n} {n:centre|centres} from where {n:it was|they were} least needed into the loosest {n:cluster|clusters}, and let all settle. SSE fell from {before:num} to {after:num}.</source>
      <translation>把 {n} 个质心从最不需要的地方移入最松散的簇，再迭代至稳定。误差平方和从 {before:num} 降到 {after:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Shifted the centres, and let them settle. SSE fell from {before:num} to {after:num}.</source>
      <translation>微调质心，再迭代至稳定。误差平方和从 {before:num} 降到 {after:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Improve: {sentence}</source>
      <translation>改进：{sentence}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each point joined its nearest centre.</source>
      <translation>每个点都归入最近的质心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>No point changed cluster: converged after {n} {n:iteration|iterations}.</source>
      <translation>没有点换簇：迭代 {n} 次后收敛。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Stopped at the limit of {n:,} {n:iteration|iterations}, without converging. Raise the limit to go on.</source>
      <translation>已达到 {n:,} 次迭代的上限，尚未收敛。提高上限即可继续。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each point joined its nearest centre: {n:,} {n:point|points} changed cluster.</source>
      <translation>每个点都归入最近的质心：{n:,} 个点换了簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each centre moved to the median of its points, column by column.</source>
      <translation>每个质心逐列移到了所属各点的中位数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each centre moved to the mean direction of its points.</source>
      <translation>每个质心移到了所属各点的平均方向。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Each centre moved to the mean of its points.</source>
      <translation>每个质心都移到所属各点的均值处。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>{n:Cluster|Clusters} {clusters} had emptied, and took the {n:point|points} farthest from {n:its centre|their centres} ({rows}). Each centre then moved to the mean of its points.</source>
      <translation>簇 {clusters} 变空，于是取走了离各自质心最远的点（{rows}）。随后每个质心都移到所属各点的均值处。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the {k} given {k:centre|centres}.</source>
      <translation>从给定的 {k} 个质心开始。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the chosen {k:row|rows}: {rows}.</source>
      <translation>从选定的行开始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from {k} {k:row|rows} drawn at random with seed {seed}: {rows}.</source>
      <translation>从随机抽取的 {k} 行开始（随机种子 {seed}）：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from {k} {k:row|rows} drawn by k-means++, which favours points far apart, with seed {seed}: {rows}.</source>
      <translation>从 k-means++ 抽取的 {k} 行开始，它偏向相距较远的点（随机种子 {seed}）：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the row with the lowest weighted score: {rows}.</source>
      <translation>从加权得分最低的行开始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>All weighted scores are equal, so started from rows as far apart as possible: {rows}.</source>
      <translation>所有加权得分都相等，因此从彼此尽量远的行开始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the rows with the lowest and the highest weighted score: {rows}.</source>
      <translation>从加权得分最低和最高的两行开始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/stepping.py" />
      <source>Started from the rows with the lowest and the highest weighted score, and {n} more, each the farthest from those already chosen: {rows}.</source>
      <translation>从加权得分最低和最高的两行，以及依次离已选各行最远的另外 {n} 行开始：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>First centres</source>
      <translation>初始质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Distance to each centre</source>
      <translation>到各质心的距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Scaled distance to each centre</source>
      <translation>缩放后到各质心的距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{title}: {distance}</source>
      <translation>{title}：{distance}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Centre {n}</source>
      <translation>质心 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{sentence} A tie: {rows} {n:is|are} equally near to two centres, and {n:takes|take} the lower number.</source>
      <translation>{sentence}出现并列：{rows} 到两个质心的距离相等，归入编号较小的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>New medians</source>
      <translation>新的中位数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>New means</source>
      <translation>新的均值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Points</source>
      <translation>点数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Taken by an empty cluster</source>
      <translation>被空簇取走</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>median of {values}</source>
      <translation>{values} 的中位数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>    {column}: {sum} = {result}</source>
      <translation>    {column}：{sum} = {result}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Improved centres</source>
      <translation>改进后的质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Least needed here</source>
      <translation>此处最不需要质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Weighted values: value × column maximum ÷ column sum, with negative columns shifted to start at 0</source>
      <translation>加权值：数值 × 列最大值 ÷ 列总和（含负数的列先平移到从 0 开始）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Weighted values: value × column maximum ÷ column sum</source>
      <translation>加权值：数值 × 列最大值 ÷ 列总和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{title}, after scaling</source>
      <translation>{title}（缩放后）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>{title} (the first {n} of {total:,} rows, and chosen ones)</source>
      <translation>{title}（{total:,} 行中的前 {n} 行，以及选定的行）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Their sum</source>
      <translation>合计</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmeans/working.py" />
      <source>Centre</source>
      <translation>质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Choose a medoid</source>
      <translation>选择一个中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>The chosen rows are the medoids. The total distance is {cost:num}.</source>
      <translation>选定的行就是中心点。总距离为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Row {row} is the first medoid: its total distance to all rows, {cost:num}, is least.</source>
      <translation>行 {row} 是第一个中心点：它到所有行的总距离最小，为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Row {row} is medoid {number}: it lowers the total distance most, to {cost:num}.</source>
      <translation>行 {row} 是第 {number} 个中心点：它使总距离下降最多，降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>The best swap makes row {new} the medoid of cluster {cluster} in place of row {old}. The total distance falls from {was:num} to {cost:num}.</source>
      <translation>最佳的交换是让行 {new} 取代行 {old} 成为簇 {cluster} 的中心点。总距离从 {was:num} 降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>{n} more swaps lower the total distance to {cost:num}.</source>
      <translation>又交换了 {n} 次，总距离降到 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>No swap of a medoid for another row lowers the total distance of {cost:num}.</source>
      <translation>把任何中心点换成其他行，都不能使总距离低于 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Try all swaps</source>
      <translation>尝试所有交换</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>k-medoids (PAM)</source>
      <translation>k-中心点（PAM）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/__init__.py" />
      <source>Like k-means, but each centre is a real row, and outliers pull it less.</source>
      <translation>类似 k-均值，但每个中心都是真实的一行，受离群点的影响较小。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>New medoid</source>
      <translation>新中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>For {row}</source>
      <translation>替换 {row}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>Total distance after each swap (before it, {cost})</source>
      <translation>每种交换后的总距离（交换前为 {cost}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kmedoids/candidates.py" />
      <source>{sentence} A tie: {n} swaps are equally good, and the first is taken.</source>
      <translation>{sentence}出现并列：{n} 种交换同样好，取第一种。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Choose prototypes</source>
      <translation>选择原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Update prototypes</source>
      <translation>更新原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>The first prototypes are these rows: {rows}.</source>
      <translation>初始原型是这些行：{rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>{k} rows are the first prototypes.</source>
      <translation>{k} 行被选为初始原型。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Each prototype takes its cluster's means and commonest categories. {n} {n:category|categories} changed.</source>
      <translation>每个原型取所在簇的均值和最常见的类别。{n} 个类别发生了变化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>No row changed cluster, so the run has converged with a cost of {cost:num}.</source>
      <translation>没有行换簇，因此已收敛，代价为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Stopped at the limit of {number} {number:iteration|iterations}, with rows still moving.</source>
      <translation>已达到 {number} 次迭代的上限，仍有行在移动。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Each row joins its cheapest prototype; {empty} empty {empty:cluster takes|clusters take} the costliest {empty:row|rows}. The cost is {cost:num}.</source>
      <translation>每行归入代价最小的原型；{empty} 个空簇取走代价最大的行。代价为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Each row joins the prototype that costs it least. The cost is {cost:num}.</source>
      <translation>每行归入代价最小的原型。代价为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>{n:,} {n:row changes|rows change} to a cheaper prototype. The cost is {cost:num}.</source>
      <translation>{n:,} 行换到了代价更小的原型。代价为 {cost:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Prototypes</source>
      <translation>原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Prototype {n}</source>
      <translation>原型 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Squared distance + unlike categories × γ, with γ = {gamma:num}</source>
      <translation>距离的平方 + 不同的类别数 × γ，其中 γ = {gamma:num}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Placed by its categories</source>
      <translation>由类别决定归属</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>k-prototypes</source>
      <translation>k-原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>k-means for tables that mix numbers with categories.</source>
      <translation>适用于数字与类别混合的表格的 k-均值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Category weight (γ)</source>
      <translation>类别权重（γ）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>What one unlike category adds to the squared distance.</source>
      <translation>每有一个类别不同，距离的平方增加多少。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/kprototypes/__init__.py" />
      <source>Cost</source>
      <translation>代价</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Find valleys</source>
      <translation>查找低谷</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>One cut finds clusters of one density, as DBSCAN does. Steep slopes can find clusters of several.</source>
      <translation>一条切割线与 DBSCAN 一样，只能找到一种密度的簇。陡坡则能找到多种密度的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Below a cut</source>
      <translation>切割线以下</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Between steep slopes</source>
      <translation>陡坡之间</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Steepness (xi)</source>
      <translation>陡度（xi）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>The share by which one bar must be lower than its neighbour for the slope to count as steep.</source>
      <translation>一根柱比相邻的柱低多大比例才算陡坡。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>A valley with fewer rows than this is no cluster.</source>
      <translation>行数少于此值的低谷不算簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>OPTICS</source>
      <translation>OPTICS</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/__init__.py" />
      <source>Orders the rows so that one plot shows the dense clusters at every radius.</source>
      <translation>为各行排序，使一张图就能显示各种半径下的稠密簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Visit nearest</source>
      <translation>访问最近的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Cut at {eps:num}, the plot has {k:,} {k:valley|valleys}, each a cluster. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>在 {eps:num} 处切割，图中有 {k:,} 个低谷，各为一个簇。{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>The plot has {k:,} {k:valley|valleys} between steep slopes, each a cluster. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>图中陡坡之间有 {k:,} 个低谷，各为一个簇。{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>The walk starts at row {name}. It has {n:,} {n:row|rows} within {core:num}, its core distance.</source>
      <translation>从行 {name} 开始遍历。它的核心距离 {core:num} 范围内有 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Row {name} is next, as the easiest to reach: {reach:num} from row {source}.</source>
      <translation>下一个是最易到达的行 {name}：从行 {source} 出发的可达距离为 {reach:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Visited {n:,} more rows, always the easiest to reach. The highest reachability was {reach:num}.</source>
      <translation>又访问了 {n:,} 行，每次都选最易到达的。最大的可达距离为 {reach:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Latest row</source>
      <translation>最新访问的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>The latest visits</source>
      <translation>最近几次访问</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Order</source>
      <translation>顺序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Reachability</source>
      <translation>可达距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Undefined</source>
      <translation>未定义</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/optics/steps.py" />
      <source>Rows, in the order of the visits</source>
      <translation>按访问顺序排列的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Lay the mesh</source>
      <translation>铺设网格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Map unit</source>
      <translation>神经元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Rows won by each unit</source>
      <translation>各神经元赢得的行数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Cluster of each unit</source>
      <translation>各神经元所属的簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>The start has {n} {n:row|rows}, but the map is {width} × {height}. Choose one row for each unit.</source>
      <translation>起点有 {n} 行，而映射为 {width} × {height}。请为每个神经元选择一行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A mesh of {width} × {height} units starts on the chosen rows.</source>
      <translation>{width} × {height} 个神经元的网格从选定的行开始。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A mesh of {width} × {height} units starts tangled, on random rows.</source>
      <translation>{width} × {height} 个神经元的网格从随机的行开始，彼此缠绕。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A mesh of {width} × {height} units is laid along the data's two main directions.</source>
      <translation>{width} × {height} 个神经元的网格沿数据的两个主方向铺开。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>The map has fewer units than the {k} clusters asked for. Enlarge it, or lower k.</source>
      <translation>神经元少于所要求的 {k} 个簇。请扩大映射或降低 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Epoch {n} of {epochs}: each unit moves to the mean of the rows won by it and its neighbours, with a radius of {radius:.3g}. A row is now {error:num} from its unit on average.</source>
      <translation>第 {n} 轮（共 {epochs} 轮）：每个神经元移到它和邻居赢得的各行的均值处，半径为 {radius:.3g}。现在各行到所属神经元的平均距离为 {error:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Train an epoch</source>
      <translation>训练一轮</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>k-means groups the units into {k} {k:cluster|clusters}, and each row follows its unit.</source>
      <translation>k-均值把神经元分为 {k} 个簇，每行跟随所属的神经元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Only {n} {n:unit wins|units win} any rows, too few for {k} clusters. Enlarge the map or lower the radius.</source>
      <translation>只有 {n} 个神经元赢得了行，不够分成 {k} 个簇。请扩大映射或减小半径。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Group the units</source>
      <translation>为神经元分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Self-organising map</source>
      <translation>自组织映射</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Drapes a flat mesh over the data, so that neighbouring units hold similar rows.</source>
      <translation>把一张平面网格铺在数据上，使相邻的神经元对应相似的行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Map width</source>
      <translation>映射宽度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How many units the map has across.</source>
      <translation>映射横向有多少个神经元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Map height</source>
      <translation>映射高度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How many units the map has down.</source>
      <translation>映射纵向有多少个神经元。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Where the units lie at first.</source>
      <translation>神经元最初的位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Flat</source>
      <translation>平铺</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Epochs</source>
      <translation>训练轮数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How many passes over the rows.</source>
      <translation>把所有行扫描多少遍。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Neighbourhood</source>
      <translation>邻域函数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>A winning unit pulls its neighbours less with distance, or equally within a square.</source>
      <translation>获胜神经元对邻居的拉力随距离减弱，或在一个正方形内都相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Gaussian</source>
      <translation>高斯</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Bubble</source>
      <translation>气泡</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>First radius</source>
      <translation>初始半径</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How far across the map a unit pulls in the first epoch, in units.</source>
      <translation>第一轮中，一个神经元在映射上能拉动多远的邻居（以神经元个数计）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Last radius</source>
      <translation>最终半径</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>How far a unit pulls in the last epoch. It is never more than the first radius.</source>
      <translation>最后一轮中，一个神经元能拉动多远的邻居。不会大于初始半径。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/som.py" />
      <source>Mean distance to unit</source>
      <translation>到神经元的平均距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Build the cells</source>
      <translation>建立网格单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Relevant</source>
      <translation>相关</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>({place})</source>
      <translation>（{place}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Cell</source>
      <translation>网格单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Cells examined: mean ± standard deviation (least to most)</source>
      <translation>已考察的网格单元：均值 ± 标准差（最小值至最大值）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>{mean} ± {sd} ({low} to {high})</source>
      <translation>{mean} ± {sd}（{low} 至 {high}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>The rows are summed up in {levels} {levels:level|levels} of cells. The top cell holds all {n:,}; a cell is relevant if it holds at least {threshold:,}.</source>
      <translation>各行汇总为 {levels} 层网格单元。顶层单元含全部 {n:,} 行；至少含 {threshold:,} 行的单元是相关的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Level {level} of {levels}: {opened:,} relevant {opened:cell is|cells are} opened, and {relevant:,} of the cells inside {relevant:holds|hold} enough rows to be relevant.</source>
      <translation>第 {level} 层（共 {levels} 层）：展开了 {opened:,} 个相关单元，其内部有 {relevant:,} 个单元的行数足够，也是相关的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Open cells</source>
      <translation>展开网格单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>STING</source>
      <translation>STING</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Finds dense regions of any shape by opening ever finer cells, only where there are enough rows.</source>
      <translation>只在行数足够的地方逐层展开更细的网格单元，找出任意形状的稠密区域。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Cells along a column</source>
      <translation>每列的单元数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>How fine the bottom level is. Finer cells part close clusters, but may break thin ones.</source>
      <translation>最底层有多细。单元越细越能分开相近的簇，但可能切断细长的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>Rows in a dense cell</source>
      <translation>稠密单元的行数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/sting.py" />
      <source>The fewest rows that make a cell relevant.</source>
      <translation>一个单元至少含多少行才算相关。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Count in cells</source>
      <translation>按网格计数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>The rows are counted in a grid of {side:,} {side:cell|cells} along each column; {n:,} {n:cell is|cells are} occupied.</source>
      <translation>在每列 {side:,} 个单元的网格中统计行数；{n:,} 个单元非空。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Transform {level} of {levels}: the wavelet's filter smooths the counts, and cells double in width.</source>
      <translation>第 {level} 次变换（共 {levels} 次）：小波滤波器使计数平滑，单元宽度加倍。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Transform</source>
      <translation>变换</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>{n:,} transformed {n:cell reaches|cells reach} the threshold of {threshold:num}. Rows elsewhere are noise.</source>
      <translation>{n:,} 个变换后的单元达到阈值 {threshold:num}。其他位置的行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Keep dense cells</source>
      <translation>保留稠密单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Density</source>
      <translation>密度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Cells, densest first</source>
      <translation>网格单元，最稠密的在前</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>WaveCluster</source>
      <translation>WaveCluster</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Treats the rows as a picture, blurs the noise away, and finds clusters of any shape.</source>
      <translation>把各行看作一幅图像，滤去噪声，找出任意形状的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>How fine the grid is before the transform.</source>
      <translation>变换之前的网格有多细。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>The smoothed count that a transformed cell must reach.</source>
      <translation>变换后的单元必须达到的平滑计数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Transforms</source>
      <translation>变换次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Each one halves the grid, for coarser clusters.</source>
      <translation>每变换一次，网格数减半，得到更粗的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Wavelet</source>
      <translation>小波</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>The filter that smooths the counts.</source>
      <translation>用来平滑计数的滤波器。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Hat (reverse CDF 2,2)</source>
      <translation>帽形（反向 CDF 2,2）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>CDF 2,2</source>
      <translation>CDF 2,2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Daubechies 2</source>
      <translation>Daubechies 2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/__init__.py" />
      <source>Haar</source>
      <translation>Haar</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/methods/wavecluster/transform.py" />
      <source>The transformed grid is too large. Use fewer cells or columns, or the Haar wavelet.</source>
      <translation>变换后的网格太大。请减少网格单元或列，或改用 Haar 小波。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/model.py" />
      <source>The new rows have {given} {given:column|columns}, but the clusters were found in {n}.</source>
      <translation>新数据有 {given} 列，而聚类时用了 {n} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/preparing.py" />
      <source>Column {name} has no value in any row that is clustered. Leave it out.</source>
      <translation>参与聚类的各行在“{name}”列都没有数值。请不要使用该列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} has no setting {name}. Its settings are {names}.</source>
      <translation>{method} 没有 {name} 这项设置。它的设置有：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>With text columns, k can be chosen only by the Gower distance. Give a number.</source>
      <translation>有文本列时，只有用 Gower 距离才能自动选择 k。请给出一个数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}.</source>
      <translation>{method} 最多处理 {rows:,} 行、{columns:,} 列；此表格有 {n:,} 行、{d:,} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} takes at most {rows:,} rows and {columns:,} columns; this table has {n:,} and {d:,}. Try {other}.</source>
      <translation>{method} 最多处理 {rows:,} 行、{columns:,} 列；此表格有 {n:,} 行、{d:,} 列。请试试 {other}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} would take about {time} on this table. Try {other}, or turn on “{insist}” (insist=yes).</source>
      <translation>{method} 处理这张表大约需要 {time}。请改用 {other}，或打开“{insist}”（insist=yes）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/resolve.py" />
      <source>{method} would take about {time} on this table. Use fewer rows, or turn on “{insist}” (insist=yes).</source>
      <translation>{method} 处理这张表大约需要 {time}。请减少行数，或打开“{insist}”（insist=yes）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/run.py" />
      <source>This run can't be continued from step {n}.</source>
      <translation>本次运行无法从第 {n} 步继续。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>Logarithms, then standardise</source>
      <translation>取对数后标准化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>Range 0 to 1</source>
      <translation>缩放到 0 至 1</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/scaling.py" />
      <source>scale must be one of {choices}, not {value}.</source>
      <translation>scale 必须是 {choices} 之一，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be a number, not {value}.</source>
      <translation>{name} 必须是数字，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be a whole number, not {value}.</source>
      <translation>{name} 必须是整数，而不是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be more than {limit:num}, not {value}.</source>
      <translation>{name} 必须大于 {limit:num}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be at least {limit:num}, not {value}.</source>
      <translation>{name} 至少为 {limit:num}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>{name} must be at most {limit:num}, not {value}.</source>
      <translation>{name} 至多为 {limit:num}，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>How many clusters to find.</source>
      <translation>要找出多少个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>The same seed gives the same random choices.</source>
      <translation>相同的种子给出相同的随机选择。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Run however long</source>
      <translation>不限运行时间</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Run even if that is likely to take more than ten minutes.</source>
      <translation>即使可能超过十分钟也照样运行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Start rows</source>
      <translation>初始行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>The rows to start from, one for each cluster.</source>
      <translation>作为起点的行，每簇一行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>Start centres</source>
      <translation>初始质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/settings.py" />
      <source>The centres to start from, one for each cluster.</source>
      <translation>作为起点的质心，每簇一个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/dendrogram.py" />
      <source>Cut height</source>
      <translation>切割高度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/dendrogram.py" />
      <source>Cut the dendrogram at this height, in place of asking for k clusters. You can also drag the cut.</source>
      <translation>在此高度切割树状图，而不指定簇数 k。也可以直接拖动切割线。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/dendrogram.py" />
      <source>The top {n:,} branches</source>
      <translation>最上层的 {n:,} 个分支</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>Radius (eps)</source>
      <translation>半径（eps）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>Rows within this distance of each other are neighbours. You can also drag the level on the chart.</source>
      <translation>彼此距离在此范围内的行互为邻居。也可以在图上拖动水平线。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>A row is a core point if at least this many rows, counting itself, lie within the radius.</source>
      <translation>若某行的半径范围内至少有这么多行（含自身），它就是核心点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/density_level.py" />
      <source>min_points is {least:,}, but there {n:is|are} only {n:,} {n:row|rows}. Lower it or add points.</source>
      <translation>min_points 为 {least:,}，但只有 {n:,} 行。请降低它或添加点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/cells.py" />
      <source>{side:,} cells along each of {d} columns are too many to count. Use fewer cells or columns.</source>
      <translation>{d} 列中每列各分 {side:,} 个网格单元，数量太多，无法统计。请减少网格单元或列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Drop small groups</source>
      <translation>去掉过小的组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>A cluster needs at least {least:,} rows. {n:,} smaller {n:group is|groups are} dropped, which leaves {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>一个簇至少要有 {least:,} 行。去掉 {n:,} 个过小的组后，剩下 {k:,} 个簇。{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Cells that touch form {k:,} {k:cluster|clusters}. {noise:,} {noise:row is|rows are} noise.</source>
      <translation>相邻的网格单元构成 {k:,} 个簇。{noise:,} 行是噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>No group of cells holds enough rows, so all are noise. Use fewer cells or a lower threshold.</source>
      <translation>没有一组网格单元含有足够的行，因此全部是噪声。请减少网格单元或降低阈值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Connect cells</source>
      <translation>连接网格单元</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/showing.py" />
      <source>Cells</source>
      <translation>内容</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/grids/tuning.py" />
      <source>A group of cells with fewer rows than this counts as noise.</source>
      <translation>行数少于此值的一组网格单元算作噪声。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Total distance</source>
      <translation>总距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Swap a medoid</source>
      <translation>交换中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>1: to another</source>
      <translation>1：改归其他中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 1: lost its medoid, joins another</source>
      <translation>情形 1：失去原中心点，加入另一个</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>2: to the new one</source>
      <translation>2：改归新中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 2: lost its medoid, joins the new one</source>
      <translation>情形 2：失去原中心点，加入新中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>3: stays</source>
      <translation>3：不变</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 3: stays with its medoid</source>
      <translation>情形 3：留在原中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>4: drawn away</source>
      <translation>4：被新中心点吸引</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case 4: leaves its medoid for the new one</source>
      <translation>情形 4：离开原中心点，加入新中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Medoids</source>
      <translation>中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Medoid</source>
      <translation>中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Total distance = {sum} = {cost}</source>
      <translation>总距离 = {sum} = {cost}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>All rows</source>
      <translation>所有行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Former medoid</source>
      <translation>原中心点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Case</source>
      <translation>情形</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/shared/medoids/steps.py" />
      <source>What the swap does to the total distance</source>
      <translation>这次交换对总距离的影响</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/engine/step.py" />
      <source>SSE</source>
      <translation>误差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>{column}: {value}</source>
      <translation>{column}：{value}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>The columns are scaled. To work by hand from the table, set Scaling to None in the settings.</source>
      <translation>各列已经过缩放。若要直接按表中数值手算，请在设置中把“缩放”改为“无”。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>Predict works with k-means, PAM, DBSCAN and AGNES (except Genie). Choose one of these.</source>
      <translation>预测模式适用于 k-均值、PAM、DBSCAN 和 AGNES（Genie 除外）。请选择其中一种。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>Predict is for a table that can be worked by hand: at most {rows} rows and {columns} columns of numbers.</source>
      <translation>预测模式用于可以手算的小表格：最多 {rows} 行、{columns} 个数值列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/__init__.py" />
      <source>Predict takes at most {n} centres. Lower k.</source>
      <translation>预测模式最多支持 {n} 个簇。请减小 k。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/agnes.py" />
      <source>Which two clusters merge next?</source>
      <translation>接下来哪两个簇合并？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Centre {n}: {place}</source>
      <translation>质心 {n}：{place}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which centre does each point join?</source>
      <translation>每个点归入哪个质心？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>to {n}: {working}</source>
      <translation>到 {n}：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>{name} is nearest to {n}.</source>
      <translation>{name} 离 {n} 最近。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Centre {n} goes to {place}.</source>
      <translation>质心 {n} 移到 {place}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Cluster {n}: {rows}</source>
      <translation>簇 {n}：{rows}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Where does each centre go?</source>
      <translation>每个质心移到哪里？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which medoid does each point join?</source>
      <translation>每个点归入哪个中心点？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Medoid {n}: {name}</source>
      <translation>中心点 {n}：{name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>with {medoids}, the total distance is {terms} = {total}</source>
      <translation>以 {medoids} 为中心点，总距离为 {terms} = {total}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which point becomes medoid {n}?</source>
      <translation>哪个点成为第 {n} 个中心点？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>{name} out</source>
      <translation>换下 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>{name} in</source>
      <translation>换上 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>No swap</source>
      <translation>不交换</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/centres.py" />
      <source>Which swap lowers the total distance most? Pick the medoid that leaves and the point that comes in.</source>
      <translation>哪次交换使总距离下降最多？请选出换下的中心点和换上的点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is core: it has {n} {n:point|points} within {eps} ({names}).</source>
      <translation>{name} 是核心点：半径 {eps} 内有 {n} 个点（{names}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is not core: it has only {n} {n:point|points} within {eps} ({names}).</source>
      <translation>{name} 不是核心点：半径 {eps} 内只有 {n} 个点（{names}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>A core point has at least {least} {least:point|points} within {eps}, counting itself.</source>
      <translation>核心点在半径 {eps} 内至少有 {least} 个点（含自身）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>Which points are core?</source>
      <translation>哪些点是核心点？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} joins: {working}</source>
      <translation>{name} 加入：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is out of reach: {working}</source>
      <translation>{name} 不在邻域内：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>The core point {name} starts a cluster. Which points does it add, in this step?</source>
      <translation>从核心点 {name} 开始一个新簇。这一步它带入哪些点？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>{name} is a core point too. Which points does it add to the cluster?</source>
      <translation>{name} 也是核心点。它又带入哪些点？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/asking/dbscan.py" />
      <source>A core point brings in every point within {eps} that is in no cluster yet.</source>
      <translation>核心点会带入半径 {eps} 内所有尚未归簇的点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by {name}, with the Manhattan distance. Write out the table of distances. Merge the two nearest clusters until two are left, and give each merge with its distance.</source>
      <translation>用{name}法和曼哈顿距离对下列各点聚类。写出距离矩阵，每次合并最近的两个簇，直到剩下两个簇，并写出每次合并及其距离。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>AGNES, {name}</source>
      <translation>AGNES（{name}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by k-means, with k = 2 and the Euclidean distance. In each iteration, give the distances to two decimals, the clusters and the new centres. Stop when no point changes cluster.</source>
      <translation>用 k-均值算法（k = 2，欧氏距离）对下列各点聚类。写出每次迭代的距离（保留两位小数）、各簇成员和新的质心，直到没有点改变所属的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by PAM, with k = 2 and the Manhattan distance. Give the clusters and their total distance. Then make the swap that lowers it most, again and again, until no swap lowers it.</source>
      <translation>用 PAM 算法（k = 2，曼哈顿距离）对下列各点聚类。写出各簇成员和总距离，然后反复执行使总距离下降最多的交换，直到任何交换都不能使其下降。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>single linkage</source>
      <translation>单连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>complete linkage</source>
      <translation>全连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>average linkage</source>
      <translation>平均连接</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>Cluster the points by DBSCAN, with the Euclidean distance, eps = {eps} and at least {least} points, counting the point itself. Say which points are core, border and noise, and give the clusters.</source>
      <translation>用 DBSCAN 算法对下列各点聚类：欧氏距离，eps = {eps}，最少点数为 {least}（含该点自身）。指出核心点、边界点和噪声，并写出各簇成员。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/problems.py" />
      <source>A set has from 1 to {most} exercises, not {n}.</source>
      <translation>一套习题须有 1 至 {most} 道，不能是 {n} 道。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>Yours: {working}</source>
      <translation>你的答案：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>The least: {working}</source>
      <translation>最小的是：{working}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>There was a tie, and your choice is as good as the one that the run goes on with.</source>
      <translation>这一步出现并列，你的选择与程序接下来采用的同样正确。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/exercises/questions.py" />
      <source>“{text}” is not a number or a fraction.</source>
      <translation>“{text}”不是数字或分数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/arff.py" />
      <source>It has a header but no rows beneath it.</source>
      <translation>文件只有表头，下面没有数据行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/arff.py" />
      <source>It is empty.</source>
      <translation>文件是空的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/arff.py" />
      <source>Line {line:,} does not have one value for each of the {n:,} columns. Correct it or, if the file was cut short, save it again.</source>
      <translation>第 {line:,} 行的数值与 {n:,} 列对不上。请更正；如果文件不完整，请重新保存。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-8</source>
      <translation>UTF-8</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Simplified Chinese (GBK)</source>
      <translation>简体中文（GBK）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>日文（Shift JIS）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Korean</source>
      <translation>韩文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Western European</source>
      <translation>西欧</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Central European</source>
      <translation>中欧</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Baltic</source>
      <translation>波罗的海语言</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Turkish</source>
      <translation>土耳其文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Greek</source>
      <translation>希腊文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Cyrillic</source>
      <translation>西里尔文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Cyrillic (KOI8-R)</source>
      <translation>西里尔文（KOI8-R）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Hebrew</source>
      <translation>希伯来文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Arabic</source>
      <translation>阿拉伯文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Thai</source>
      <translation>泰文</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-16</source>
      <translation>UTF-16</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-16, little-endian</source>
      <translation>UTF-16，小端序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>UTF-16, big-endian</source>
      <translation>UTF-16，大端序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Its text can be read in more than one way: {readings}. Choose the encoding that reads rightly.</source>
      <translation>其中的文字有几种读法：{readings}。请选择显示正确的编码。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>Line {line:,} has a character that is not valid {encoding}. Correct it or, if the file was cut short, save it again. Otherwise choose the encoding.</source>
      <translation>第 {line:,} 行有不符合 {encoding} 编码的字符。请更正；如果文件不完整，请重新保存；否则请另选编码。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>There is no encoding {name}. Try one of {names}.</source>
      <translation>没有 {name} 这种编码。请试试 {names} 之一。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/decoding.py" />
      <source>It is a web page or a document, not a table. Open it in a spreadsheet program and save it as xlsx or CSV.</source>
      <translation>这是网页或文档，不是表格。请用电子表格程序打开，再另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>The separator must be one character, and not a quotation mark or a line end.</source>
      <translation>分隔符必须是单个字符，且不能是引号或换行符。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>Several tabs in a row were read as one.</source>
      <translation>连续的多个制表符已按一个读取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>It has a line of millions of characters, so it is not a table that can be read.</source>
      <translation>其中有一段长达数百万个字符而没有换行，不是可以读取的表格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/delimited.py" />
      <source>Row {row} has a quotation mark that is never closed, or an enormous cell. Correct it or, if the file was cut short, save it again.</source>
      <translation>第 {row} 行有未闭合的引号，或有过大的单元格。请更正；如果文件不完整，请重新保存。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/labelled.py" />
      <source>{n:,} labelled {n:item is|items are} read as numbers, such as {name}.</source>
      <translation>{n:,} 个带值标签的题项已按数值读取，例如 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/labelled.py" />
      <source>Its text is not in the encoding expected. Choose one.</source>
      <translation>其中的文字与预期的编码不符。请选择编码。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/labelled.py" />
      <source>It is damaged or cut short. Save or download it again.</source>
      <translation>文件已损坏或不完整。请重新保存或下载。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Vertical bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Full-width comma</source>
      <translation>全角逗号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>None (one column)</source>
      <translation>无（只有一列）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>It is not clear what separates its cells. Choose the separator.</source>
      <translation>无法确定单元格之间用什么分隔。请指定分隔符。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/separator.py" />
      <source>{line} may be one number with a comma in it, or separate cells. Choose the separator, or add a header.</source>
      <translation>{line} 可能是一个带逗号的数字，也可能是几个单元格。请指定分隔符，或加上表头。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/workbook.py" />
      <source>There is no sheet {name}. The sheets are {names}.</source>
      <translation>没有“{name}”这个工作表。现有的工作表是：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/workbook.py" />
      <source>It is protected by a password. Save a copy without one.</source>
      <translation>文件有密码保护。请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/formats/workbook.py" />
      <source>Cell {cells} of sheet {name} is formatted as a time, but holds a number too large for one. Format it as a number or as text.</source>
      <translation>工作表 {name} 的单元格 {cells} 设成了时间格式，但其中的数字太大。请改为数值或文本格式。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/body.py" />
      <source>It ends in the middle of row {row}, so it seems to be cut short. Save it again, or complete that row.</source>
      <translation>文件在第 {row} 行中途结束，似乎不完整。请重新保存，或补全该行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/body.py" />
      <source>Row {row} has more cells than the header, so its numbers may be in the wrong columns. Correct the row, or choose the header row to read it as it is.</source>
      <translation>第 {row} 行的单元格比表头多，其中的数字可能错列。请更正该行，或指定表头所在的行以按原样读取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/columns.py" />
      <source>Column {name} has both {first} and {second}. Correct the cells, or choose the decimal mark.</source>
      <translation>“{name}”列中既有 {first} 又有 {second}。请更正这些单元格，或指定小数点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/columns.py" />
      <source>In column {name}, the mark in {cell} may be for decimals or for thousands. Choose the decimal mark.</source>
      <translation>“{name}”列中，{cell} 里的符号可能是小数点，也可能是千位分隔符。请指定小数点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/header.py" />
      <source>There is no row {row} to be the header.</source>
      <translation>没有第 {row} 行，无法用作表头。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/header.py" />
      <source>Row {row} is empty, so it can't be the header.</source>
      <translation>第 {row} 行是空的，不能用作表头。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/header.py" />
      <source>It has lists side by side, each with a column {name}. Move them under one another, or choose the header row to read it as it is.</source>
      <translation>其中有并排的多份名单，每份都有“{name}”列。请把它们上下排列，或指定表头所在的行以按原样读取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Read sheet {name}, one of {n}.</source>
      <translation>已读取 {n} 个工作表中的“{name}”。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Read as {encoding} text.</source>
      <translation>已按 {encoding} 编码读取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>There is no header row, so the columns are numbered.</source>
      <translation>没有表头，因此各列按顺序编号。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Set aside {n:row|rows} {rows} of the file: {reason}.</source>
      <translation>已跳过{reason}，行号 {rows}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{n:Row|Rows} {rows} {n:is|are} hidden in the sheet, and {n:is|are} used like the others.</source>
      <translation>第 {rows} 行在工作表中已隐藏，仍照常使用。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Columns used: {names}.</source>
      <translation>使用的列：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>No column of numbers is in use.</source>
      <translation>尚未使用任何数值列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Clustered, but not graded: {names}.</source>
      <translation>参与聚类，但不计入成绩：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Text, not marks: {names}.</source>
      <translation>文字列，不计分：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Categories, which only k-prototypes and Gower's distance use: {names}.</source>
      <translation>类别列，仅用于 k-prototypes 和 Gower 距离：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Not used ({reason}): {names}.</source>
      <translation>未使用（{reason}）：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{cell} (row {row}, {column})</source>
      <translation>{cell}（第 {row} 行，{column}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{n:,} {n:cell has|cells have} no value ({marks}).</source>
      <translation>{n:,} 个单元格没有数值（{marks}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>{n:,} {n:cell has|cells have} no value.</source>
      <translation>{n:,} 个单元格没有数值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Not understood as numbers: {cells}.</source>
      <translation>无法识别为数字：{cells}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Check column {name}: it has percentages and fractions, and 85% is read as 85, not 0.85.</source>
      <translation>请检查“{name}”列：其中既有百分数又有小数，而 85% 会读作 85，不是 0.85。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/notices.py" />
      <source>Check the first row ({label}): if it holds the full marks and is no student, delete it.</source>
      <translation>请检查第一行（{label}）：如果它是满分而不是学生，请删除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{why} Name the scores with --columns.</source>
      <translation>{why}请用 --columns 指定成绩列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{why} Name the scores with --columns, such as --columns "{names}".</source>
      <translation>{why}请用 --columns 指定成绩列，例如 --columns "{names}"。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} seems to be a score, but holds words in place of marks.</source>
      <translation>{name} 像是一项成绩，但填的是文字而不是分数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: its numbers look like ids.</source>
      <translation>{name} 可能不是成绩：其中的数字像是编号。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: most of its values are over the full marks of {full:num}.</source>
      <translation>{name} 可能不是成绩：多数数值超过了满分 {full:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: its highest value is {best:num}, and the full marks are {full:num}.</source>
      <translation>{name} 可能不是成绩：最高只有 {best:num}，而满分是 {full:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: it is the same for everybody.</source>
      <translation>{name} 可能不是成绩：所有人的值都相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/layout/scores.py" />
      <source>{name} may not be a score: it is unlike the other scores, and doesn't rise with them.</source>
      <translation>{name} 可能不是成绩：它与其他成绩差别很大，也不随其他成绩升高。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It is not a table. CSV, text, Excel, ods, SPSS, Stata, ARFF and Parquet files can be read.</source>
      <translation>这不是表格。可以读取 CSV、文本、Excel、ods、SPSS、Stata、ARFF 和 Parquet 文件。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It holds more than 2 GB, which is the most that can be read. Split it into smaller files.</source>
      <translation>内容超过了可读取的上限 2 GB。请拆分成较小的文件。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It has more than {limit:,} rows, which is the most that can be read.</source>
      <translation>行数超过了可读取的上限 {limit:,}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It has more than {limit:,} columns, which is the most that can be read.</source>
      <translation>列数超过了可读取的上限 {limit:,}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>A sheet reaches to row {rows:,} and column {columns:,} but is nearly all empty. Delete the stray cells far from the table, or copy the table to a new file.</source>
      <translation>有一个工作表延伸到第 {rows:,} 行、第 {columns:,} 列，但几乎全是空的。请删除远离表格的零散单元格，或把表格复制到新文件中。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/limits.py" />
      <source>It can't be read as it was saved: it may have a password, be written in an unusual way, or be damaged. Open it in a spreadsheet program and save it again as xlsx, with no password.</source>
      <translation>无法读取：文件可能设有密码、保存格式特殊或已损坏。请用电子表格软件打开，再另存为不带密码的 xlsx 文件。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/migration.py" />
      <source>This project is from kmeans-gui 1.0.0, which did not save the settings that it drew from the data: {names}. They were drawn again, so the clusters may differ.</source>
      <translation>此项目由 kmeans-gui 1.0.0 保存，该版本没有保存根据数据自动确定的设置：{names}。现已重新确定，聚类结果可能有所不同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/project.py" />
      <source>{name} could not be read: {cause}.</source>
      <translation>无法读取 {name}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/project.py" />
      <source>{name} is damaged, or is not a kmeans-gui project.</source>
      <translation>{name} 已损坏，或不是 kmeans-gui 项目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/project.py" />
      <source>{name} was saved by a newer kmeans-gui (format {version}). Update kmeans-gui to open it.</source>
      <translation>{name} 由更新版本的 kmeans-gui 保存（格式 {version}）。请更新 kmeans-gui 后再打开。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>It is a folder, a pipe or a device, not a file. Save the table as a file first.</source>
      <translation>这是文件夹、管道或设备，不是文件。请先把表格保存为文件。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>There is no file {name}.</source>
      <translation>没有 {name} 这个文件。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>{name}: {problem}</source>
      <translation>{name}：{problem}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>The formulas in {names} were saved without their results. Open the file in a spreadsheet program, let it calculate, and save it again.</source>
      <translation>{names} 中的公式没有保存计算结果。请用电子表格软件打开文件，计算后重新保存。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/reading.py" />
      <source>There are no cells to paste.</source>
      <translation>没有可粘贴的单元格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Read {n:sheet|sheets} {names} as one table.</source>
      <translation>已把工作表 {names} 合为一张表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Left out, as the columns differ: {n:sheet|sheets} {names}.</source>
      <translation>工作表 {names} 的列不同，未并入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Row numbers run on from one sheet to the next.</source>
      <translation>行号按工作表的顺序连续编排。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>Column {name} has different full marks in different sheets: {marks:num}. Open the sheets one at a time.</source>
      <translation>{name} 列在各工作表中的满分不同：{marks:num}。请逐个打开工作表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>There is no column {name} in {sheets}.</source>
      <translation>{sheets} 中没有 {name} 列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/sheets.py" />
      <source>{n:,} {n:row has|rows have} the same id or name as a row of another sheet.</source>
      <translation>有 {n:,} 行的编号或姓名与其他工作表中的行相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/atomic.py" />
      <source>{name} is not an ordinary file. Choose another name.</source>
      <translation>{name} 不是普通文件。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/atomic.py" />
      <source>{name} is read-only. Choose another name.</source>
      <translation>{name} 是只读的。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/atomic.py" />
      <source>{name} could not be written: {cause}. Close it in other programs, or choose another place.</source>
      <translation>无法写入 {name}：{cause}。请在其他程序中关闭它，或换一个位置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>{name} can't be written: the name must end in .csv or .xlsx.</source>
      <translation>无法写入 {name}：名称必须以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>Summary</source>
      <translation>汇总</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>start</source>
      <translation>起点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>run</source>
      <translation>运行序号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>scale</source>
      <translation>缩放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>seed</source>
      <translation>种子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>converged</source>
      <translation>已收敛</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>cluster</source>
      <translation>簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>cluster_name</source>
      <translation>簇名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>The table has no columns to export.</source>
      <translation>表格中没有可导出的列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>sse and distance are in scaled units; centres are not</source>
      <translation>SSE 和距离为缩放后的单位，质心为原始单位</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/export.py" />
      <source>left_out</source>
      <translation>未参与</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/places.py" />
      <source>There is no folder {name}.</source>
      <translation>没有 {name} 这个文件夹。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/places.py" />
      <source>{name} is the file that the table came from, which an export never replaces. Choose another name.</source>
      <translation>{name} 是表格的来源文件，导出绝不会覆盖它。请换一个名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/xlsx_writer.py" />
      <source>An xlsx file holds at most {limit:,} rows. Export as CSV instead.</source>
      <translation>xlsx 文件最多容纳 {limit:,} 行。请改为导出 CSV。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/xlsx_writer.py" />
      <source>Table</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/files/writing/xlsx_writer.py" />
      <source>Row {row} has a cell that is too long for an xlsx file. Export as CSV instead.</source>
      <translation>第 {row} 行有一个单元格太长，xlsx 文件无法容纳。请改为导出 CSV。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/borrowing.py" />
      <source>{name} has no grade settings.</source>
      <translation>{name} 中没有成绩设置。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/borrowing.py" />
      <source>The saved grade settings are damaged.</source>
      <translation>保存的成绩设置已损坏。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/borrowing.py" />
      <source>The scheme needs columns that this sheet lacks: {columns}.</source>
      <translation>该方案需要以下各列，但这份成绩表中没有：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>lower group</source>
      <translation>低分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>upper group</source>
      <translation>高分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>under {mark}</source>
      <translation>{mark} 以下</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>Students</source>
      <translation>人数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>pass mark {mark}</source>
      <translation>及格线 {mark}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>cut {cut}</source>
      <translation>分界线 {cut}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>class's cut {cut}</source>
      <translation>班级分界线 {cut}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/charts.py" />
      <source>Lean, in SDs</source>
      <translation>偏离（标准差）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/classes.py" />
      <source>{column} has over {n:,} values, too many to be classes.</source>
      <translation>“{column}”有 {n:,} 个以上不同的值，不能作为班级。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>score</source>
      <translation>项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>pass mark</source>
      <translation>及格线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>leeway</source>
      <translation>浮动幅度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>class's cut</source>
      <translation>班级分界线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>cut</source>
      <translation>实际分界线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>overridden</source>
      <translation>手动调整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>bonus marks</source>
      <translation>附加分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>allowed</source>
      <translation>允许</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/export.py" />
      <source>not allowed</source>
      <translation>不允许</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Distance from the line</source>
      <translation>距分界线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Borderline students</source>
      <translation>临界学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Students who must resit</source>
      <translation>需补考的学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Incomplete students</source>
      <translation>成绩不全的学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>By the class's cut</source>
      <translation>按班级分界线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Who would fare differently</source>
      <translation>结果会改变的学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Results that the class's cut changed</source>
      <translation>因班级分界线而改变结果的学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>By the rule</source>
      <translation>按规则</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Reason</source>
      <translation>理由</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Overrides</source>
      <translation>手动调整记录</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Letter</source>
      <translation>等级</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Tier</source>
      <translation>层次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Class list</source>
      <translation>全班名单</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/listings.py" />
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/own_total.py" />
      <source>The totals here differ from the sheet's own, {column}, and no weights give it.</source>
      <translation>这里算出的总评与表中的“{column}”不一致，任何权重都得不出该列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/own_total.py" />
      <source>The totals here differ from the sheet's own, {column}. These weights would give it: {weights}.</source>
      <translation>这里算出的总评与表中的“{column}”不一致。按以下权重可得出该列：{weights}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>stronger in {strong}; weaker in {weak}</source>
      <translation>{strong}较强，{weak}较弱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>stronger in {strong}</source>
      <translation>{strong}较强</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>weaker in {weak}</source>
      <translation>{weak}较弱</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/profiles.py" />
      <source>even across subjects</source>
      <translation>各科均衡</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>total</source>
      <translation>总评</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>group</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>result</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>note</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>band</source>
      <translation>层次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>letter</source>
      <translation>等级</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>rank</source>
      <translation>名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>class_rank</source>
      <translation>班级名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>absent</source>
      <translation>缺考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>deferred</source>
      <translation>缓考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>excused</source>
      <translation>免考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>blank</source>
      <translation>空白</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>not a mark</source>
      <translation>不是分数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>; </source>
      <translation>；</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>overridden (by the rule: {was}): {reason}</source>
      <translation>手动调整（按规则为{was}）：{reason}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>overridden (by the rule: {was})</source>
      <translation>手动调整（按规则为{was}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{name}: short of the minimum of {level}</source>
      <translation>{name}未达最低要求 {level}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>passes short of the pass mark</source>
      <translation>未达及格线，按分界线判为及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>fails despite reaching the pass mark</source>
      <translation>已达及格线，按分界线判为不及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>passes by the resit ({mark})</source>
      <translation>补考及格（{mark}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>resit not passed ({mark})</source>
      <translation>补考未及格（{mark}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>the resit mark {mark} is out of range</source>
      <translation>补考成绩 {mark} 超出范围</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {mark} is under 0</source>
      <translation>{column}：{mark} 小于 0</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {mark} is over the full marks of {full}</source>
      <translation>{column}：{mark} 超过满分 {full}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{kind} ({cell})</source>
      <translation>{kind}（{cell}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}, counted as {mark}</source>
      <translation>{column}：{what}，按 {mark} 分计</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}, left out of the total</source>
      <translation>{column}：{what}，不计入总评</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}, filled by the resit</source>
      <translation>{column}：{what}，以补考成绩计</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/result_columns.py" />
      <source>{column}: {what}</source>
      <translation>{column}：{what}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/roster.py" />
      <source>Student</source>
      <translation>学生</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/roster.py" />
      <source>Class</source>
      <translation>班级</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/rule.py" />
      <source>lower</source>
      <translation>低分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/rule.py" />
      <source>upper</source>
      <translation>高分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>There are no students yet. Open a sheet of marks.</source>
      <translation>还没有学生。请打开一份成绩表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>There is no column of marks to grade. Choose at least one.</source>
      <translation>没有可评定的成绩列。请至少选择一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Every weight is 0. Give at least one score a weight.</source>
      <translation>所有权重都是 0。请至少为一项成绩设置权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Give a weight for {columns}, or clear the other weights.</source>
      <translation>请为 {columns} 设置权重，或清除其他权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Some headers give a weight, but not {columns}.</source>
      <translation>有些表头写明了权重，但 {columns} 没有。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>The weights in the headers add up to {n:num}%, not 100%.</source>
      <translation>表头中的权重合计为 {n:num}%，不是 100%。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>{column} holds text, not marks. Leave it out of the scores.</source>
      <translation>“{column}”是文字而不是分数。请不要把它选为成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>The full marks of {column} are not confirmed yet.</source>
      <translation>{column} 的满分尚未确认。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>{column} is out of {value:num}, so it has no percentage. Give its full marks, or leave it out.</source>
      <translation>“{column}”的满分为 {value:num}，无法计算得分率。请给出满分，或不使用这一列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>Where lower is better, give the worst total that still passes.</source>
      <translation>分数越低越好时，请给出及格线，即仍算及格的最差成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>{column} holds text, not resit marks.</source>
      <translation>“{column}”是文字，不是补考成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/scheme.py" />
      <source>The cap on resits, {cap:num}, is worse than the pass mark, {n:num}.</source>
      <translation>补考封顶分 {cap:num} 达不到及格线 {n:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>pass</source>
      <translation>及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>fail</source>
      <translation>不及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>incomplete</source>
      <translation>成绩不全</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Deferred</source>
      <translation>缓考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Excused</source>
      <translation>免考</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Blank</source>
      <translation>空白</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Other text</source>
      <translation>其他文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Incomplete</source>
      <translation>成绩不全</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Count as 0</source>
      <translation>按 0 分计</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Total the rest</source>
      <translation>只计其余各项</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Course</source>
      <translation>课程名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Teacher</source>
      <translation>任课教师</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Comments</source>
      <translation>分析与改进意见</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>top tier</source>
      <translation>领先层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>middle tier</source>
      <translation>中间层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>bottom tier</source>
      <translation>待提高层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>upper middle tier</source>
      <translation>中上层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>lower middle tier</source>
      <translation>中下层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give a reason for the override.</source>
      <translation>请填写手动调整的理由。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A reason can have at most {n} characters.</source>
      <translation>理由最多 {n} 个字符。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give each part a name of its own.</source>
      <translation>请为每个组成部分取不同的名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The number of scores to drop can't be under 0.</source>
      <translation>去掉的最低分个数不能小于 0。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Full marks must be over 0 and at most a billion, not {value:num}.</source>
      <translation>满分必须大于 0 且不超过十亿，不能是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A weight must be from 0 to a billion, not {value:num}.</source>
      <translation>权重必须在 0 到十亿之间，不能是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The leeway must be from 0 to 100 points, not {value:num}.</source>
      <translation>浮动幅度必须在 0 到 100 个百分点之间，不能是 {value:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The total can be rounded to 0 to {n} decimals.</source>
      <translation>总评可以保留 0 到 {n} 位小数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The pass mark</source>
      <translation>及格线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A minimum</source>
      <translation>最低要求</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The cap on resits</source>
      <translation>补考封顶分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A letter's boundary</source>
      <translation>等级的分数线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The mark of excellence</source>
      <translation>优秀线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The borderline's width</source>
      <translation>临界范围</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>The adopted cut</source>
      <translation>采用的分界线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>{what} must be from 0 to {top:num}, not {n:num}.</source>
      <translation>{what}必须在 0 到 {top:num} 之间，不能是 {n:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>There can be 3 to 5 bands, not {n}.</source>
      <translation>可以分为 3 到 5 层，不能是 {n} 层。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give each band a name of its own.</source>
      <translation>请为每个层次取不同的名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>A score can be in one part only.</source>
      <translation>一个项目只能属于一个组成部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>Give each letter a name and a boundary of its own.</source>
      <translation>每个等级的名称和分数线都不能重复。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/settings.py" />
      <source>{value} is not one of {choices}.</source>
      <translation>{value} 不是 {choices} 之一。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/statistics.py" />
      <source>hard</source>
      <translation>偏难</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/statistics.py" />
      <source>easy</source>
      <translation>偏易</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/statistics.py" />
      <source>hardly tells strong from weak</source>
      <translation>区分度低</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name}: the teacher set the result to {result} ({reason}). By the rule: {verdict}</source>
      <translation>{name}：教师手动调整为{result}（{reason}）。按规则，{verdict}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>dropped: {scores}</source>
      <translation>已去掉最低分：{scores}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>on the cut</source>
      <translation>恰在分界线上</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{n} to spare in the total</source>
      <translation>总评高出 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>needs {n} in the total</source>
      <translation>总评还差 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{gap}, and {missed}</source>
      <translation>{gap}，且{missed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{n} to spare</source>
      <translation>原始分高出 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>needs {n}</source>
      <translation>原始分还差 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{n} to spare in {column}</source>
      <translation>{column}高出 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>needs {n} in {column}</source>
      <translation>{column}还差 {n} 分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} passes by the resit: {resit} reaches the pass mark of {mark}, and is recorded as {total}.</source>
      <translation>{name} 补考及格：补考成绩 {resit} 达到及格线 {mark}，记为 {total}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} has no result yet, as a mark is missing or out of range.</source>
      <translation>{name} 有成绩缺失或超出范围，暂无结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>the pass mark of {mark}</source>
      <translation>及格线 {mark}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>the cut of {cut} (the pass mark is {mark})</source>
      <translation>分界线 {cut}（及格线为 {mark}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} passes: the total of {total} reaches {line}.</source>
      <translation>{name} 及格：成绩 {total}，达到{line}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} fails: the total of {total} falls short of {line}.</source>
      <translation>{name} 不及格：成绩 {total}，未达到{line}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} fails: the total of {total} reaches {line}, but {missed}.</source>
      <translation>{name} 不及格：成绩 {total}，达到{line}，但{missed}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{name} at {mark} falls short of the minimum of {level}</source>
      <translation>{name}为 {mark}，未达最低要求 {level}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/student.py" />
      <source>{sum}, rounded to {total}</source>
      <translation>{sum}，四舍五入为 {total}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Mean mark</source>
      <translation>平均分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Pass rate</source>
      <translation>及格率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Rate of excellence</source>
      <translation>优秀率</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Score</source>
      <translation>项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Full marks</source>
      <translation>满分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Part</source>
      <translation>组成部分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Scores</source>
      <translation>成绩项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Highest</source>
      <translation>最高分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Lowest</source>
      <translation>最低分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Statistics</source>
      <translation>统计</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Difficulty</source>
      <translation>难度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Discrimination</source>
      <translation>区分度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Questions</source>
      <translation>试题分析</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Reliability needs two scores or more, and students whose sums differ.</source>
      <translation>计算信度至少需要两个项目，且学生的总分不能全部相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Reliability (Cronbach's alpha) is {alpha:.3f}. The standard error of measurement is {error:.1f} marks.</source>
      <translation>信度（克隆巴赫 α 系数）为 {alpha:.3f}，测量标准误为 {error:.1f} 分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>All classes</source>
      <translation>全体</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Passed</source>
      <translation>及格人数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>The class's own division</source>
      <translation>班级自身的分界</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Tiers</source>
      <translation>分层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Letters</source>
      <translation>等级</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Who leans to which subjects</source>
      <translation>偏科情况</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Leaning</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>Mean total</source>
      <translation>平均成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/tables.py" />
      <source>From total</source>
      <translation>分数线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class into a lower and an upper group by their marks. The class's cut is midway between the two groups' mean totals. It decides nothing unless the teacher adopts it or allows a leeway.</source>
      <translation>k-means 按各项成绩把全班分为低分组和高分组，两组平均成绩的中点即班级分界线。除非教师采用它或设置了浮动幅度，它不影响任何结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Each mean and rate is of the students who have that mark, and leaves out the others.</source>
      <translation>平均分和各比率只统计有该项成绩的学生，缺考等不计在内。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Difficulty is the mean over the full marks: under 0.3 is hard, and over 0.9 easy. Discrimination is the lead of the best 27% of the students over the worst 27%, over the full marks: under 0.2 is poor.</source>
      <translation>难度＝平均分÷满分，低于 0.3 为偏难，高于 0.9 为偏易。区分度＝（前 27% 学生的平均分－后 27% 学生的平均分）÷满分，低于 0.2 为较差。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The class really falls into two groups, with few students between them.</source>
      <translation>全班确实分成两组，介于两组之间的学生很少。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The totals thin out between the two groups, but with so few students that may be chance.</source>
      <translation>两组之间的学生较少，但总人数不多，这可能只是偶然。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The totals run on without a break: there is no real gap there.</source>
      <translation>成绩分布连续，无明显分层。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>There is no real gap in the totals: the groups differ in which scores are strong.</source>
      <translation>成绩无明显分层，两组的差别在于擅长的科目不同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Overall mark</source>
      <translation>总评</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Total, %</source>
      <translation>总分（%）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Weighted total</source>
      <translation>总评</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{passed:,} pass, {failed:,} fail, {incomplete:,} incomplete</source>
      <translation>及格 {passed:,} 人，不及格 {failed:,} 人，成绩不全 {incomplete:,} 人</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{counts} ({n:,} {n:passes|pass} short of the pass mark)</source>
      <translation>{counts}（{n:,} 人未达及格线而判为及格）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{counts} ({n:,} {n:fails|fail} despite reaching the pass mark)</source>
      <translation>{counts}（{n:,} 人已达及格线而判为不及格）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The class's cut of {cut} was adopted, and decides in place of the pass mark, {mark}.</source>
      <translation>已采用班级分界线 {cut}，代替及格线 {mark} 判定结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The pass mark, {mark}, decides.</source>
      <translation>按及格线 {mark} 判定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The class's cut, {cut}, decides, as it is within the leeway of the pass mark, {mark}.</source>
      <translation>班级分界线 {cut} 在及格线 {mark} 的浮动幅度之内，因此按它判定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The cut is {cut}, as far from the pass mark of {mark} as the leeway allows.</source>
      <translation>分界线为 {cut}，已到及格线 {mark} 的浮动极限。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:fails|fail} only by a minimum.</source>
      <translation>{n:,} 人仅因单项未达最低要求而不及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:passes|pass} by a resit.</source>
      <translation>{n:,} 人经补考及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:mark is|marks are} under 0 or over the full marks.</source>
      <translation>有 {n:,} 个分数小于 0 或超过满分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n:,} {n:result is|results are} overridden.</source>
      <translation>{n:,} 人的结果经手动调整。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>There are no groups, as fewer than two students are complete.</source>
      <translation>成绩完整的学生不足两人，无法分组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>There are no groups, as all complete students have the same marks.</source>
      <translation>成绩完整的学生分数全部相同，无法分组。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class at {cut}. No result would differ by that line.</source>
      <translation>k-means 在 {cut} 处把全班分为两组。按此分界线，所有人的结果不变。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class at {cut}. By that line, {n:,} more would pass.</source>
      <translation>k-means 在 {cut} 处把全班分为两组。若按此分界线，将多 {n:,} 人及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>k-means divides the class at {cut}. By that line, {n:,} more would fail.</source>
      <translation>k-means 在 {cut} 处把全班分为两组。若按此分界线，将多 {n:,} 人不及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>The total is the sum of the marks, as a percentage of {full:num}.</source>
      <translation>总分为各项分数之和，按满分 {full:num} 折算为百分制。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Total = {sum}.</source>
      <translation>总评 = {sum}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{part}: the worst {n} scores are dropped.</source>
      <translation>{part}：去掉最差的 {n} 次成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{part}: the worst score is dropped.</source>
      <translation>{part}：去掉最差的一次成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Lower is better.</source>
      <translation>分数越低越好。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>It is rounded to a whole number.</source>
      <translation>四舍五入取整。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>It is rounded to {n} {n:decimal|decimals}.</source>
      <translation>四舍五入，保留 {n} 位小数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>A pass needs {level} in {name}.</source>
      <translation>{name}须达到 {level} 方可及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>A resit is recorded as {cap} at best.</source>
      <translation>补考成绩以 {cap} 封顶。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{kind}: {choice}.</source>
      <translation>{kind}：{choice}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Marks over the full marks count as they are.</source>
      <translation>超过满分的分数按原值计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>Count as the worst mark</source>
      <translation>按最差成绩计</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>{n} bands need at least {n} complete students with different marks.</source>
      <translation>分成 {n} 层，至少需要 {n} 名成绩完整且分数不同的学生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/grades/wording.py" />
      <source>(blank)</source>
      <translation>（空白）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Student number</source>
      <translation>学号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Your working</source>
      <translation>解答</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Exercises: {kind}</source>
      <translation>习题：{kind}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Answer key: {kind}, seed {seed}</source>
      <translation>参考答案：{kind}，随机种子 {seed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Exercise</source>
      <translation>习题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Exercise {n}: {kind}</source>
      <translation>习题 {n}：{kind}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Start cluster 1 from {first}, and cluster 2 from {second}.</source>
      <translation>簇 1 以 {first} 为初始中心，簇 2 以 {second} 为初始中心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Cluster {name}</source>
      <translation>簇 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Centres</source>
      <translation>质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/exercises.py" />
      <source>Merge distances</source>
      <translation>各次合并的距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>Students are numbered from the best total down.</source>
      <translation>学生按成绩从好到差编号。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>{form}: {title}</source>
      <translation>{form}：{title}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>Each score's figures are in marks, and of everybody who has that score.</source>
      <translation>各项目按原始分统计，凡有该项成绩的学生均计入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>No column of classes is chosen.</source>
      <translation>尚未选择班级列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>Totals within {n:num} of the line, nearest first, and students who fail only by a minimum.</source>
      <translation>距分界线 {n:num} 分以内的学生（由近到远），以及仅因单项未达最低要求而不及格的学生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>There are none.</source>
      <translation>无。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades.py" />
      <source>These are the first {n:,} of {all:,}. The exported sheet has every student.</source>
      <translation>这里是 {all:,} 名中的前 {n:,} 名。导出的表格包含所有学生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Summary of results</source>
      <translation>成绩分析表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Range of marks</source>
      <translation>分数段</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Share of students</source>
      <translation>比例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Teacher's signature:</source>
      <translation>任课教师签名：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Head of department's signature:</source>
      <translation>教研室（系）主任签名：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{name} (out of {full})</source>
      <translation>{name}（满分 {full}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{mark} (excellence: {excellence})</source>
      <translation>{mark}（优秀线 {excellence}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Analysed</source>
      <translation>分析项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Pass mark</source>
      <translation>及格线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>That cut comes from the class's own division by k-means.</source>
      <translation>该分界线由 k-means 对全班成绩分组得出。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{headline}.</source>
      <translation>{headline}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Scheme</source>
      <translation>评分方案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>The total is the weighted mean of the scores.</source>
      <translation>总评为各项成绩的加权平均。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Median mark</source>
      <translation>中位数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Reliability</source>
      <translation>信度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Entered</source>
      <translation>应考人数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Sat</source>
      <translation>实考人数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Did not sit</source>
      <translation>缺考人数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>{n} (incl. {others})</source>
      <translation>{n}（含{others}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_form.py" />
      <source>Date:</source>
      <translation>日期：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_lists.py" />
      <source>Classes</source>
      <translation>各班对比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/grades_lists.py" />
      <source>Groups found by k-means</source>
      <translation>k-means 分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/names.py" />
      <source>{name} can't be written: the name must end in .pdf or .docx.</source>
      <translation>无法写入 {name}：文件名必须以 .pdf 或 .docx 结尾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/slips.py" />
      <source>Result slip</source>
      <translation>个人成绩单</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/slips.py" />
      <source>At most {most:,} slips are made at a time, not {n:,}.</source>
      <translation>一次最多生成 {most:,} 份成绩单，不能是 {n:,} 份。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/slips.py" />
      <source>Mark</source>
      <translation>得分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the Euclidean distance</source>
      <translation>欧氏距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the Manhattan distance</source>
      <translation>曼哈顿距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the cosine distance</source>
      <translation>余弦距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the correlation distance (1 − Pearson's r)</source>
      <translation>相关距离（1 − Pearson 相关系数）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the great-circle distance in kilometres</source>
      <translation>大圆距离（千米）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>the given distances</source>
      <translation>给定的距离</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by single linkage.</source>
      <translation>簇的合并采用单连接法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by complete linkage.</source>
      <translation>簇的合并采用全连接法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by average linkage.</source>
      <translation>簇的合并采用平均连接法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The method was selected automatically from several candidates, by the share of links between nearest neighbours that crossed the borders of its clusters, with a preference for simpler methods.</source>
      <translation>该方法由程序从若干候选方法中自动选出，依据是近邻连线中跨越簇边界的比例，并优先选用较简单的方法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>All analyses were run in kmeans-gui {version}.</source>
      <translation>所有分析均使用 kmeans-gui {version} 完成。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>{names} and {n:,} others</source>
      <translation>{names} 及其余 {n:,} 个</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>{names} and {last}</source>
      <translation>{names} 和 {last}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The data ({source}) were the distances between {n:,} objects.</source>
      <translation>本研究的数据（{source}）为 {n:,} 个对象两两之间的距离。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The data ({source}) comprised {n:,} observations, clustered on the {d:,} variables in the table of means.</source>
      <translation>本研究的数据（{source}）共有 {n:,} 个样本，以 {d:,} 个变量作为聚类变量（见均值与标准差表）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The data ({source}) comprised {n:,} {n:observation|observations}, clustered on {d:,} {d:variable|variables}: {names}.</source>
      <translation>本研究的数据（{source}）共有 {n:,} 个样本，以 {d:,} 个变量作为聚类变量，即 {names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Because of missing values, {n:,} {n:observation was|observations were} excluded.</source>
      <translation>因存在缺失值，剔除 {n:,} 个样本。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The analyst excluded {n:,} {n:observation|observations} ({names}).</source>
      <translation>研究者剔除了 {n:,} 个样本（{names}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>This left {n:,} for analysis.</source>
      <translation>最终纳入分析的样本为 {n:,} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>For {n:,} {n:observation|observations} that lacked at most a quarter of the values, the missing ones were imputed from the other variables, for the clustering only.</source>
      <translation>对缺失不超过四分之一的 {n:,} 个样本，根据其余变量插补缺失值，插补值仅用于聚类。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>To reduce skew, {names} {n:was|were} log-transformed.</source>
      <translation>为减小偏态，对 {names} 作对数变换。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Before this, {shift:num} was added to {name}.</source>
      <translation>变换前，先将 {name} 加上 {shift:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Each variable was rescaled to the range 0 to 1.</source>
      <translation>各变量均归一化到 0 至 1 之间。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Each variable was standardised to a mean of 0 and a standard deviation of 1.</source>
      <translation>各变量均经标准化处理（均值为 0，标准差为 1）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The variables were not rescaled.</source>
      <translation>各变量保持原始量纲，未作标准化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Gower's distance ({source})</source>
      <translation> Gower 距离（{source}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>A Gaussian mixture was fitted by the EM algorithm ({source}).</source>
      <translation>采用 EM 算法（{source}）拟合高斯混合模型。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Agglomerative hierarchical clustering ({method}; {source}) was applied, using {distance}.</source>
      <translation>采用凝聚式层次聚类（{method}；{source}），距离度量为{distance}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were found by {method} ({source}), using {distance}.</source>
      <translation>采用 {method}（{source}）进行聚类，距离度量为{distance}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by Ward's minimum-variance criterion ({source}).</source>
      <translation>簇的合并采用 Ward 最小方差法（{source}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Clusters were merged by the Genie criterion ({source}).</source>
      <translation>簇的合并采用 Genie 准则（{source}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The settings were as follows: {settings}.</source>
      <translation>参数设置为：{settings}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The random seed was {seed}.</source>
      <translation>随机种子为 {seed}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were the observations {names}.</source>
      <translation>以样本 {names} 作为初始质心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were supplied by the analyst.</source>
      <translation>初始质心由研究者指定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were chosen deterministically, by an extension of the weighted method ({source}).</source>
      <translation>初始质心按加权法（{source}）的扩展形式确定，不含随机成分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were chosen by k-means++ ({source}).</source>
      <translation>初始质心由 k-means++（{source}）选取。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The initial centres were observations drawn at random.</source>
      <translation>初始质心为随机抽取的样本。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Each centre was its cluster's median.</source>
      <translation>各簇的中心取中位数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The algorithm was stopped after {n:,} {n:iteration|iterations}, before converging.</source>
      <translation>算法在迭代 {n:,} 次后停止，此时尚未收敛。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>After convergence, the solution was refined by adding and removing centres, following breathing k-means ({source}).</source>
      <translation>收敛后，参照 breathing k-means（{source}），通过增删质心进一步优化结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters was not fixed in advance, but followed from these settings.</source>
      <translation>簇数未事先指定，而是由上述参数决定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters was set to {k} by the analyst.</source>
      <translation>簇数由研究者设定为 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters, {k}, was chosen by the Bayesian information criterion.</source>
      <translation>依据贝叶斯信息准则（BIC），确定簇数为 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The number of clusters, {k}, was chosen automatically, by comparing the mean silhouette width ({source}) of solutions with different numbers of clusters, checked against the number of dense groups and against data without groups.</source>
      <translation>通过比较不同簇数下的平均轮廓系数（{source}），并与高密度群的个数及无分组结构的数据相对照，自动确定簇数为 {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Separation was measured by the mean silhouette width ({source}).</source>
      <translation>以平均轮廓系数（{source}）衡量各簇的分离程度。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The stability of each cluster was assessed as its mean Jaccard similarity to the most similar cluster in {n} bootstrap samples ({source}); values below {unstable} were regarded as unstable, and values of {stable} or more as stable.</source>
      <translation>采用自助法（bootstrap）重抽样 {n} 次，以各簇与重抽样结果中最相似簇的平均 Jaccard 系数评价其稳定性（{source}），低于 {unstable} 视为不稳定，达到 {stable} 视为稳定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The bootstrap drew on a random subset of {n:,} observations.</source>
      <translation>重抽样在随机选取的 {n:,} 个样本上进行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>To test whether the data contain groups at all, {rows:,} observations were compared with simulated data of the same spread and correlations but without groups, in the manner of the gap statistic ({source}), on the variance explained by k-means and on the widest gap. Data sets were simulated in rounds, stopping early if the outcome was clear ({n} in all).</source>
      <translation>为检验数据是否确有分组结构，参照 Gap 统计量（{source}）的思路，将 {rows:,} 个样本与离散程度和相关结构相同、但不含分组的模拟数据相比较，比较指标为 k-均值解释的方差和最大间隙。模拟分轮进行，结论明确即提前停止（共模拟 {n} 组数据）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The clustering variables were ranked by η², without significance tests, as they define the clusters.</source>
      <translation>聚类变量按 η² 排序；由于各簇正是依据这些变量划分的，故不作显著性检验。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>The association of the clusters with {names} was tested by Pearson's chi-square test, with Cramér's V as the effect size.</source>
      <translation>采用 Pearson 卡方检验分析各簇与 {names} 的关联，并以 Cramér's V 作为效应量。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>Differences in {names} were tested by one-way analysis of variance.</source>
      <translation>采用单因素方差分析比较各簇在 {names} 上的差异。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/methods.py" />
      <source>No correction was made for multiple comparisons.</source>
      <translation>未作多重比较校正。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/references.py" />
      <source>{author} et al.</source>
      <translation>{author} 等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/references.py" />
      <source>{authors}, {year}</source>
      <translation>{authors}，{year}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Cluster analysis of {name}</source>
      <translation>{name} 聚类分析报告</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>{n:,} {n:row is|rows are} noise, in no cluster.</source>
      <translation>另有 {n:,} 个样本为噪声，不属于任何簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Findings</source>
      <translation>主要结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Are the clusters real?</source>
      <translation>这些簇真实存在吗？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Methods</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>What the clusters are like</source>
      <translation>各簇的特征</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Where the clusters lie</source>
      <translation>各簇的分布</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>The columns that were not clustered</source>
      <translation>未参与聚类的变量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>References</source>
      <translation>参考文献</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>In the folder that holds {name}, run this command, as one line:</source>
      <translation>在 {name} 所在的文件夹中运行以下命令（写成一行）：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>No file holds this table as it was analysed. Save it as the project {name}, and in that folder run this command, as one line:</source>
      <translation>分析所用的表格尚未保存到文件。请先将它保存为项目 {name}，再在该文件夹中运行以下命令（写成一行）：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>To get the same result again</source>
      <translation>如何重现本结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Table {n}. {title}</source>
      <translation>表 {n}　{title}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>Figure {n}. {title}</source>
      <translation>图 {n}　{title}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/study/report.py" />
      <source>{caption} (part {n} of {all})</source>
      <translation>{caption}（{n}/{all}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/word.py" />
      <source>Page {n}</source>
      <translation>第 {n} 页</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{name}: worked solution</source>
      <translation>{name}：解题过程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Abridged: {n} of the {steps:,} steps are shown.</source>
      <translation>有删节：共 {steps:,} 步，显示其中 {n} 步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{n:,} {n:step is|steps are} left out here.</source>
      <translation>此处省略 {n:,} 步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Step {n:,}: {action}</source>
      <translation>第 {n:,} 步：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>scaled columns</source>
      <translation>各列已缩放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{method} on {n:,} {n:row|rows} ({settings}).</source>
      <translation>对 {n:,} 行数据运行 {method}（{settings}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>The data</source>
      <translation>数据</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>{n:,} {n:cluster|clusters}.</source>
      <translation>{n:,} 个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Members</source>
      <translation>成员</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/reports/working.py" />
      <source>Abridged: only the start of this table is shown.</source>
      <translation>有删节：只显示此表的开头部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{items} and {n:,} more</source>
      <translation>{items}，及另外 {n:,} 项</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{n} {n:second|seconds}</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{n} minutes</source>
      <translation>{n} 分钟</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/text.py" />
      <source>{n:,} hours</source>
      <translation>{n:,} 小时</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>{name} (×10{power})</source>
      <translation>{name}（×10{power}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>Copy or save</source>
      <translation>复制或保存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>Copy the table</source>
      <translation>复制表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/basics/grid.py" />
      <source>Save the table…</source>
      <translation>保存表格…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Compare methods</source>
      <translation>比较聚类方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Methods to compare</source>
      <translation>要比较的方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Choose all</source>
      <translation>全选</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Measure sensitivity to outliers and to row order</source>
      <translation>测量对离群点和行顺序的敏感性</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Stop</source>
      <translation>停止</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Click a method to open its run.</source>
      <translation>单击一种方法即可打开它的运行过程。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>The plots show the first two principal components.</source>
      <translation>各图显示前两个主成分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>The silhouette leaves noise out, and favours round clusters.</source>
      <translation>轮廓系数不计噪声，且偏向圆形的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>Agreement is the adjusted Rand index with the known labels.</source>
      <translation>一致性是与已知标签之间的调整兰德指数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/compare_methods.py" />
      <source>“Kept” is the adjusted Rand index with the result after adding {share:.0%} of outliers, or after shuffling the rows, as the mean of {n} tries: 1 means that nothing changed.</source>
      <translation>“保持度”是加入 {share:.0%} 的离群点或打乱行顺序后，新旧结果之间的调整兰德指数，取 {n} 次的均值：1 表示毫无变化。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>User manual</source>
      <translation>使用手册</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Contents</source>
      <translation>目录</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Cancel long work</source>
      <translation>取消耗时的操作</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Command</source>
      <translation>命令</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Keys</source>
      <translation>按键</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>The keys of the table and the plot are in the manual, under A first clustering.</source>
      <translation>表格和散点图的按键见使用手册的 A first clustering 一页（英文）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Cluster a table and see how it happens.</source>
      <translation>对表格聚类，并看清每一步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>Built with Qt for Python, under the LGPL. The Chinese translations are model-made.</source>
      <translation>使用 Qt for Python（LGPL 许可）构建。中文翻译由语言模型生成。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/help.py" />
      <source>About kmeans-gui</source>
      <translation>关于 kmeans-gui</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Header row</source>
      <translation>表头所在行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Names</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Known classes</source>
      <translation>已知类别</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Point (1,234.5)</source>
      <translation>句点（1,234.5）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Comma (1.234,5)</source>
      <translation>逗号（1.234,5）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Western European (old Mac)</source>
      <translation>西欧（旧版 Mac）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Reading…</source>
      <translation>正在读取…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Import {name}</source>
      <translation>导入 {name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Columns to cluster</source>
      <translation>参与聚类的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Reading</source>
      <translation>正在读取</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>This preview has only the first {n:,} rows.</source>
      <translation>此预览只含前 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>All sheets, as one table</source>
      <translation>全部工作表（合为一张表）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>categories, for k-prototypes</source>
      <translation>类别，用于 k-原型</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_dialog.py" />
      <source>Automatic: {choice}</source>
      <translation>自动：{choice}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_preview.py" />
      <source>This row is set aside.</source>
      <translation>此行已略过。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/import_preview.py" />
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/joining.py" />
      <source>Join another file</source>
      <translation>合并另一个文件</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/joining.py" />
      <source>Opening</source>
      <translation>正在打开</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Working…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Not run yet</source>
      <translation>尚未运行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>{n:,} {n:cluster|clusters}, {noise:,} noise</source>
      <translation>{n:,} 个簇，{noise:,} 个噪声点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Silhouette unavailable</source>
      <translation>无法计算轮廓系数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Silhouette {value:z.2f} (sampled)</source>
      <translation>轮廓系数 {value:z.2f}（抽样）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Silhouette {value:z.2f}</source>
      <translation>轮廓系数 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Agreement {value:z.2f}</source>
      <translation>一致性 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Time {time} ms</source>
      <translation>用时 {time} 毫秒</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Kept with outliers {value:z.2f}</source>
      <translation>加入离群点后的保持度 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Kept when shuffled {value:z.2f}</source>
      <translation>打乱顺序后的保持度 {value:z.2f}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Sensitivity not measured. {cause}</source>
      <translation>未测量敏感性。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_card.py" />
      <source>Measuring…</source>
      <translation>正在测量…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/method_trials.py" />
      <source>Comparing methods: {method}</source>
      <translation>正在比较方法：{method}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>Assign new rows</source>
      <translation>分配新数据</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>New rows from {name}</source>
      <translation>来自 {name} 的新数据</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>New rows</source>
      <translation>新数据</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} to cluster {name}</source>
      <translation>簇 {name} 有 {n:,} 行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>and so on</source>
      <translation>等等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} to noise</source>
      <translation>{n:,} 行为噪声</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} new {n:row was|rows were} assigned: {counts}.</source>
      <translation>已分配 {n:,} 行新数据：{counts}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{n:,} {n:is|are} left out (in row {row}, {reason}).</source>
      <translation>有 {n:,} 行未分配（第 {row} 行：{reason}）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>The first {n} are shown; the export has all.</source>
      <translation>此处显示前 {n} 行，导出的文件包含全部。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>Export clusters</source>
      <translation>导出聚类结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/new_rows.py" />
      <source>{name} clusters</source>
      <translation>{name} 聚类结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Role</source>
      <translation>用途</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Values</source>
      <translation>数据示例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Choose columns</source>
      <translation>选择列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Row of the file</source>
      <translation>文件中的行号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Measurement</source>
      <translation>参与计算</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Names the rows</source>
      <translation>各行的名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Category</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Describes the clusters</source>
      <translation>用于描述各簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>Kept, not used</source>
      <translation>保留，不使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>text, for the methods that take it</source>
      <translation>文本，供能处理文本的方法使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>left out by choice</source>
      <translation>已手动取消</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>marks out of {full:num}</source>
      <translation>成绩，满分 {full:num}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>numbers</source>
      <translation>数值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/read_models.py" />
      <source>used by choice; read as {reason}</source>
      <translation>已手动选用；原判断为{reason}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/readings.py" />
      <source>This file's text can be read in more than one way. Which of these is right?</source>
      <translation>这个文件的文字有几种读法。下面哪一种是对的？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>What was read</source>
      <translation>读取详情</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Find a column, a role or a reason</source>
      <translation>按列名、用途或原因查找</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Columns</source>
      <translation>使用的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Rows set aside</source>
      <translation>已跳过的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Use</source>
      <translation>使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Name the rows by it</source>
      <translation>用作名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Take as known classes</source>
      <translation>用作已知类别</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Columns: {used:,} of {n:,} in use</source>
      <translation>共 {n:,} 列，使用 {used:,} 列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Rows set aside: {n:,}</source>
      <translation>已跳过 {n:,} 行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>No row is set aside</source>
      <translation>没有跳过任何行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Name the points</source>
      <translation>为点命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/dialogs/what_was_read.py" />
      <source>Bring back rows</source>
      <translation>恢复跳过的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/actions.py" />
      <source>Export the report</source>
      <translation>导出报告</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/actions.py" />
      <source>Sent to the printer.</source>
      <translation>已发送到打印机。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/actions.py" />
      <source>Printing</source>
      <translation>正在打印</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/fonts.py" />
      <source>This computer has no font for Chinese text. Install one, such as Noto Sans CJK.</source>
      <translation>这台计算机没有中文字体。请安装一种，例如 Noto Sans CJK。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/documents/pages.py" />
      <source>The printer could not be started.</source>
      <translation>无法启动打印机。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/failed_start.py" />
      <source>kmeans-gui could not start ({cause}). Installing it again may help.</source>
      <translation>kmeans-gui 无法启动（{cause}）。重新安装或许可以解决。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/failed_start.py" />
      <source>{problem} The details are in {log}.</source>
      <translation>{problem}详细信息见 {log}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Check the ticked scores below. Full marks with a question mark are only a suggestion: click any that are wrong and type the right ones.</source>
      <translation>请核对下面勾选的成绩项目。带问号的满分只是建议，如有不对，点击它并输入正确的满分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Confirm the full marks</source>
      <translation>确认满分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>It is out of {full:num}</source>
      <translation>满分是 {full:num}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Set the full marks</source>
      <translation>设置满分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>This workbook has {n} sheets, and one was read. Is each a class?</source>
      <translation>这个工作簿有 {n} 个工作表，目前只读取了一个。是每班一个工作表吗？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Only this sheet</source>
      <translation>只用这个工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Read all the sheets</source>
      <translation>读取全部工作表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>This sheet has the same headers as {name}, which you graded before.</source>
      <translation>这张表的表头与之前评定过的 {name} 相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Start afresh</source>
      <translation>重新设置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Use the same scheme</source>
      <translation>沿用评分方案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Use these weights</source>
      <translation>采用这些权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Keep the totals here</source>
      <translation>保留这里的总评</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>{column} looks like resit marks.</source>
      <translation>“{column}”看起来是补考成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Use it for resits</source>
      <translation>用作补考成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Don't use it</source>
      <translation>不使用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Take a scheme</source>
      <translation>沿用评分方案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Not in that scheme, so not counted: {columns}.</source>
      <translation>该方案中没有这些列，因此未计入：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Also in doubt: {columns}.</source>
      <translation>同样待确认：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Answer here, or tick the scores below.</source>
      <translation>请在这里选择，或在下面勾选成绩项目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Leave {n:it|them} out</source>
      <translation>不计入</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Count {n:it|them}</source>
      <translation>计入</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Choose the scores</source>
      <translation>选择成绩列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Type the weights below, or take these: {weights}.</source>
      <translation>请在下面输入权重，或采用：{weights}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Weigh by full marks</source>
      <translation>按满分加权</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/asking.py" />
      <source>Clear the weights</source>
      <translation>清除权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>Classes are in</source>
      <translation>班级所在列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>Show ranks</source>
      <translation>显示名次</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>Adds ranks to the table, the exported sheet and the class list.</source>
      <translation>在表格、导出的成绩表和全班名单中加上名次。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/classes.py" />
      <source>To compare classes, the sheet needs a column that names each student's class, or a sheet for each.</source>
      <translation>要对比各班，表中需要有一列写明学生的班级，或者每班一个工作表。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Leave this empty to write on the printed page.</source>
      <translation>可留空，打印后手写。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Lists after the form</source>
      <translation>分析表后的附表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Put names in the report</source>
      <translation>在报告中列出姓名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Save as Word…</source>
      <translation>保存为 Word…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Save as PDF…</source>
      <translation>保存为 PDF…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Print…</source>
      <translation>打印…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Columns to export</source>
      <translation>要导出的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>From your sheet</source>
      <translation>原表中的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Beside the result</source>
      <translation>除结果外再加上</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/dialogs.py" />
      <source>Keep a column that says whose result it is.</source>
      <translation>请至少保留一列，用来区分是哪位学生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/fields.py" />
      <source>{text} is not a number.</source>
      <translation>{text} 不是数字。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/findings.py" />
      <source>Histogram of the totals</source>
      <translation>总分直方图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/findings.py" />
      <source>Worth a second look: {names}.</source>
      <translation>值得复查：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/findings.py" />
      <source>No question is flagged.</source>
      <translation>没有需要特别注意的题目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Excellent from</source>
      <translation>优秀线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>{kind} ({n:,})</source>
      <translation>{kind}（{n:,}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Rounding</source>
      <translation>四舍五入</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>For scales such as 1 (best) to 6. The pass mark and minimums are then in the scale's own units.</source>
      <translation>用于 1（最好）到 6 这类分制。及格线和最低要求都按该分制填写。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Lower is better</source>
      <translation>分数越低越好</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Leeway</source>
      <translation>浮动幅度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Set the leeway</source>
      <translation>设置浮动幅度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>How far under the pass mark the class's own cut may go. With 0, the pass mark alone decides.</source>
      <translation>班级自身的分界线最多可以比及格线低多少。为 0 时，只按及格线判定。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Don't round the total</source>
      <translation>总评不取整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Round to a whole number</source>
      <translation>四舍五入到整数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Round to {n} {n:decimal|decimals}</source>
      <translation>四舍五入到 {n} 位小数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Resit marks</source>
      <translation>补考成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>From another file…</source>
      <translation>从另一个文件导入…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Full marks of the resit</source>
      <translation>补考满分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>The best total that is recorded for a student who passes by a resit.</source>
      <translation>补考及格的学生，总评最高记为这个分数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>out of</source>
      <translation>满分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>recorded as at best</source>
      <translation>最高记为</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Beside Resit marks, choose the column that holds them.</source>
      <translation>请在“补考成绩”旁选择补考成绩所在的列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Choose what missing marks count as</source>
      <translation>选择缺失成绩的处理方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Allow bonus marks</source>
      <translation>允许附加分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/forms.py" />
      <source>Borderline within</source>
      <translation>临界范围</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>Levels for grouping the class, best first. They don't change who passes.</source>
      <translation>用于分层教学的等级，从高到低排列。它们不影响是否及格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>Name of tier {n}</source>
      <translation>第 {n} 层的名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>This needs two scores or more, and students who differ in them.</source>
      <translation>需要至少两个科目，而且学生的成绩有差别。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>No tiers</source>
      <translation>不分层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/groups.py" />
      <source>{n} tiers</source>
      <translation>分 {n} 层</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Export results…</source>
      <translation>导出结果…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Choose columns…</source>
      <translation>选择导出列…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Summary form…</source>
      <translation>成绩分析表…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>All slips</source>
      <translation>全班个人成绩单</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>{name} results</source>
      <translation>{name} 成绩结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>Export results</source>
      <translation>导出结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>{name} summary</source>
      <translation>{name} 成绩分析表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/handing_in.py" />
      <source>{name} slips</source>
      <translation>{name} 个人成绩单</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>My own</source>
      <translation>自定义</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Its name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>A letter counts once it has a name and a boundary. Empty both to remove it.</source>
      <translation>名称和分数线都填好后，该等级才生效。两项都清空即可删除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Excellent</source>
      <translation>优秀</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Good</source>
      <translation>良好</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Fair</source>
      <translation>中等</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Adequate</source>
      <translation>及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/letters.py" />
      <source>Inadequate</source>
      <translation>不及格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/outcome.py" />
      <source>The weights in the headers are not used.</source>
      <translation>未采用表头中的权重。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/outcome.py" />
      <source>They are {names} and {n:,} more.</source>
      <translation>涉及的学生：{names}及另外 {n:,} 人。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/outcome.py" />
      <source>That is {names}.</source>
      <translation>涉及的学生：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Grades</source>
      <translation>成绩</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Groups</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Grading</source>
      <translation>正在评定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>The work was cancelled.</source>
      <translation>操作已取消。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/panel.py" />
      <source>Work out the results</source>
      <translation>计算结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Take the scheme of an earlier project…</source>
      <translation>沿用以前项目的评分方案…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>kmeans-gui project</source>
      <translation>kmeans-gui 项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>New part…</source>
      <translation>新建组成部分…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Several scores that count as one, such as the homework. A part can drop its lowest scores.</source>
      <translation>把几个成绩合为一项，例如各次作业。组成部分可以去掉最低分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Untick all</source>
      <translation>全部不选</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Weigh by the headers</source>
      <translation>按表头加权</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Not listed, as numbers are mixed with text: {columns}.</source>
      <translation>因数字与文字混杂而未列出：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Group {names}</source>
      <translation>归并 {names}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Change a part</source>
      <translation>修改组成部分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Homework</source>
      <translation>作业</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Keep the part</source>
      <translation>确定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Take it apart</source>
      <translation>拆开</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scheme_tab.py" />
      <source>Tick the scores that belong to this part.</source>
      <translation>请勾选属于这个部分的成绩项目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Tick the columns that count towards the total.</source>
      <translation>勾选要计入总评的列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Top</source>
      <translation>最高分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>The highest mark in the sheet.</source>
      <translation>表中的最高分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>What the score is out of.</source>
      <translation>该项目的满分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>How much it counts, such as 30 and 70. Grey weights come from the headers or the full marks.</source>
      <translation>该项所占的比重，例如 30 和 70。灰色的权重取自表头或满分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Its share of the total.</source>
      <translation>在总评中的占比。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Minimum</source>
      <translation>最低要求</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>A student under this fails, whatever their total. It is on the pass mark's scale.</source>
      <translation>达不到此要求即不及格，不论总评多少。单位与及格线相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Drop lowest</source>
      <translation>去掉最低分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>How many of each student's worst scores in the part are left out.</source>
      <translation>每位学生在这个部分中去掉几个最低分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Click to change this part.</source>
      <translation>点击可修改这个组成部分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Set a weight</source>
      <translation>设置权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>Set a minimum</source>
      <translation>设置最低要求</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_model.py" />
      <source>From {part}, 0 to {n} scores can be dropped.</source>
      <translation>“{part}”可以去掉 0 到 {n} 个最低分。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/scores_view.py" />
      <source>Scores, with their full marks and weights</source>
      <translation>各项成绩及其满分和权重</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Click a student to see how their result was reached.</source>
      <translation>点击一位学生，可查看其成绩是怎样算出的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Override…</source>
      <translation>手动调整…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Remove override</source>
      <translation>取消手动调整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>New result</source>
      <translation>新的结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Override</source>
      <translation>手动调整</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>{n:,} students are selected.</source>
      <translation>已选中 {n:,} 名学生。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/student.py" />
      <source>Override a result</source>
      <translation>手动调整结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Back to the pass mark</source>
      <translation>恢复按及格线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Adopt this line…</source>
      <translation>采用此分界线…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>No results yet</source>
      <translation>还没有结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Pass rate {rate}</source>
      <translation>及格率 {rate}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Working out the results…</source>
      <translation>正在计算结果…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Adopt the class's cut</source>
      <translation>采用班级分界线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>The line of {cut} would decide in place of the pass mark, {mark}. It stays at that number when marks are corrected, and the exported sheet and the form say so.</source>
      <translation>采用后，将以 {cut} 代替及格线 {mark} 判定结果。以后更正分数，这条线也不再变动；导出的成绩表和成绩分析表会注明。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/grades/summary.py" />
      <source>Adopt {cut}</source>
      <translation>采用 {cut}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>{name} worked solution</source>
      <translation>{name} 解题过程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Export the worked solution</source>
      <translation>导出解题过程</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Animated GIF</source>
      <translation>GIF 动画</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Numbered pictures</source>
      <translation>按序编号的图片</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Export the animation</source>
      <translation>导出动画</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>{name} steps</source>
      <translation>{name} 步骤</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Exported {name}.</source>
      <translation>已导出 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Numbered pictures of that name already exist. Replace them?</source>
      <translation>已存在同名的编号图片。要替换吗？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Make exercises</source>
      <translation>生成习题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Choose a folder…</source>
      <translation>选择文件夹…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Each student gets a different small problem, in whole numbers and with no ties. You get the sheets to print, a worked answer key, and for each exercise a project that marks it step by step.</source>
      <translation>每位学生得到一道不同的小题，数据都是整数，且不会出现并列。将生成可打印的题单、带解题过程的参考答案，以及每道题一个可逐步自动批改的项目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Number of students</source>
      <translation>学生人数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Sheets and key as</source>
      <translation>题单和答案格式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>The same seed gives the same exercises again.</source>
      <translation>随机种子相同，生成的习题就相同。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Choose where to put the folder of exercises</source>
      <translation>选择习题文件夹的保存位置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>{kind} exercises, seed {seed}</source>
      <translation>{kind}习题，种子 {seed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>The exercises are in {folder}. Keep the answers back.</source>
      <translation>习题已保存到 {folder}。发给学生时请留下答案文件（answers）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/exporting.py" />
      <source>Making exercises</source>
      <translation>正在生成习题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/handouts.py" />
      <source>{name} can't be written: the name must end in .pdf, .docx, .gif or .png.</source>
      <translation>无法写入 {name}：文件名必须以 .pdf、.docx、.gif 或 .png 结尾。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/handouts.py" />
      <source>Step {n:,} of {steps:,}</source>
      <translation>第 {n:,} 步，共 {steps:,} 步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/homework.py" />
      <source>{folder} has {name} from another set, which the new key would not match. Choose another folder.</source>
      <translation>{folder} 中有另一套习题的 {name}，与新的答案不对应。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/homework.py" />
      <source>The folder {name} could not be made: {cause}.</source>
      <translation>无法创建文件夹 {name}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Click a point until it has the right number, or type the numbers in turn.</source>
      <translation>反复单击一个点可切换它的编号，也可以依次键入各点的编号。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>{name} joins {n}</source>
      <translation>{name} 归入 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Still to answer: {names}.</source>
      <translation>尚未作答：{names}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Drag each centre there, or type its place: as fractions, or to at least {n} {n:decimal|decimals}.</source>
      <translation>把每个质心拖到新位置，或键入其坐标：可写成分数，或至少保留 {n} 位小数。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>Click the points on the plot, or tick them here.</source>
      <translation>在图上单击各点，或在这里勾选。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/answers.py" />
      <source>That is not a whole answer yet. {question}</source>
      <translation>答案还不完整。{question}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Leave Predict</source>
      <translation>退出预测</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Next</source>
      <translation>下一题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Check</source>
      <translation>核对答案</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Predict: {right} of {n} right</source>
      <translation>预测：{n} 题中答对 {right} 题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Predict</source>
      <translation>预测</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>✗ Not quite.</source>
      <translation>✗ 不完全正确。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Finished: {right} of {n} right.</source>
      <translation>已完成：{n} 题中答对 {right} 题。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>✓ Right.</source>
      <translation>✓ 正确。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/panel.py" />
      <source>Click to add points, or open a file or a sample.</source>
      <translation>单击即可添加点，也可以打开文件或示例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/predict/round.py" />
      <source>Clustering</source>
      <translation>聚类</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/slides.py" />
      <source>Steps</source>
      <translation>步骤</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/lessons/slides.py" />
      <source>Finished</source>
      <translation>已完成</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/analysis.py" />
      <source>This table is large, so the work starts when you press the button.</source>
      <translation>此表格较大，按下按钮后才开始计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/analysis.py" />
      <source>Add some points, or open a file or a sample.</source>
      <translation>请添加一些点，或打开文件或示例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/analysis.py" />
      <source>Stopped. Press the button to start again.</source>
      <translation>已停止。按下按钮可重新开始。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choices.py" />
      <source>What was chosen for you</source>
      <translation>已为您作出的选择</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Try each k</source>
      <translation>逐一尝试 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Trying values of k…</source>
      <translation>正在尝试各个 k 值…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Largest k</source>
      <translation>最大的 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Silhouette by k</source>
      <translation>各 k 值的轮廓系数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>SSE by k</source>
      <translation>各 k 值的误差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Calinski–Harabasz index by k</source>
      <translation>各 k 值的 Calinski–Harabasz 指数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Click a k to run with it.</source>
      <translation>单击某个 k，即用它运行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Scores for each k</source>
      <translation>各 k 值的得分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Use k = {k}</source>
      <translation>使用 k = {k}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Use k</source>
      <translation>使用 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>CH index</source>
      <translation>CH 指数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>Silhouette (sampled)</source>
      <translation>轮廓系数（抽样）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>{figure}, log scale: look for the bend</source>
      <translation>{figure}（对数刻度）：寻找肘部</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>{figure}: higher is better</source>
      <translation>{figure}：越高越好</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>{figure}: look for the bend</source>
      <translation>{figure}：寻找肘部</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>CH is Calinski–Harabasz. A dash marks a figure that is unavailable for that k.</source>
      <translation>CH 即 Calinski–Harabasz。短横线表示该 k 值下无法计算此数值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>With this distance, the clusters that are scored are those of k-medoids.</source>
      <translation>使用这种距离时，评分的是 k-中心点得到的簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>The silhouettes are from a sample of the rows.</source>
      <translation>轮廓系数根据抽样的行计算。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/choose_k.py" />
      <source>There are fewer than {k} distinct points.</source>
      <translation>不同的点少于 {k} 个。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/cluster_list.py" />
      <source>{number}: {name}</source>
      <translation>{number}：{name}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Describe the clusters</source>
      <translation>描述各簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Describing the clusters…</source>
      <translation>正在描述各簇…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Step or run to see the clusters here.</source>
      <translation>单步执行或运行后，这里会显示各簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Report…</source>
      <translation>报告…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>The methods, tables and figures, as a Word or PDF document.</source>
      <translation>把方法、表格和图写成 Word 或 PDF 文档。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Use as names</source>
      <translation>用作名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Column of known labels</source>
      <translation>已知标签所在的列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Known labels</source>
      <translation>已知标签</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Click a cluster to select its rows; double-click to name it.</source>
      <translation>单击一个簇可选中它的行；双击可为它命名。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>{n:,} {n:row is|rows are} not assigned yet.</source>
      <translation>{n:,} 行尚未分配。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>If a column holds the true groups, choose it.</source>
      <translation>如果某一列是真实的分组，请选择它。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>That column is empty.</source>
      <translation>该列是空的。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>{column} makes up {share:.1%} of the distances, so the other columns count for little.</source>
      <translation>“{column}”占了距离的 {share:.1%}，因此其他列几乎不起作用。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Name the clusters</source>
      <translation>为各簇命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/clusters.py" />
      <source>Choose the known labels</source>
      <translation>选择已知标签</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Name the points by</source>
      <translation>点的名称来自</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>{n:,} {n:column|columns}: {names}</source>
      <translation>{n:,} 列：{names}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Use all the numbers</source>
      <translation>使用所有数值列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Use none</source>
      <translation>全部不用</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/columns_menu.py" />
      <source>Row number</source>
      <translation>序号</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Improved</source>
      <translation>改进后</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{figure}, weighted: {value}</source>
      <translation>{figure}（加权）：{value}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Comparing starts…</source>
      <translation>正在比较初始化方式…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Race</source>
      <translation>并排对比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Play the weighted start beside the random start that took longest.</source>
      <translation>将加权初始化与迭代次数最多的那次随机初始化并排播放。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Iterations of each run</source>
      <translation>每次运行的迭代次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>SSE of each run</source>
      <translation>每次运行的误差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Iterations by start</source>
      <translation>各初始化方式的迭代次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Final SSE by start</source>
      <translation>各初始化方式的最终误差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Export the comparison</source>
      <translation>导出比较结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{name} comparison</source>
      <translation>{name} 比较结果</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{name} was not written, as the comparison did not finish.</source>
      <translation>比较没有完成，因此未写入 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Iterations</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Best</source>
      <translation>最佳</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>Worst</source>
      <translation>最差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>“%” is the share of runs that reached the lowest SSE of all. “Improved” is the weighted run after Improve.</source>
      <translation>“%”是达到全部运行中最低误差平方和的比例。“改进后”是加权初始化再经改进的结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>k-means, k = {k}. Click a run to race it.</source>
      <translation>k-均值，k = {k}。单击任一次运行即可并排对比。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{start}, run {run}: {n} {n:iteration|iterations}, SSE {sse:.6g}</source>
      <translation>{start}，第 {run} 次运行：迭代 {n} 次，误差平方和 {sse:.6g}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/comparison.py" />
      <source>{start}, run {run}: not converged, SSE {sse:.6g}</source>
      <translation>{start}，第 {run} 次运行：未收敛，误差平方和 {sse:.6g}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs clusters, and columns of numbers.</source>
      <translation>需要先有簇，并且有数值列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs two clusters or more.</source>
      <translation>至少需要两个簇。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Profiles</source>
      <translation>剖面图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Run to the end first.</source>
      <translation>请先运行到结束。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Means and SDs</source>
      <translation>均值与标准差</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Which columns matter</source>
      <translation>哪些变量最重要</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Other columns</source>
      <translation>其他变量</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs two clusters or more, and a column that is not clustered, such as gender or age.</source>
      <translation>至少需要两个簇，以及一个未参与聚类的列，如性别或年龄。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Heat map</source>
      <translation>热图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>For a dendrogram, choose the method AGNES or DIANA.</source>
      <translation>要看树状图，请选择 AGNES 或 DIANA 方法。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>This needs two columns of numbers or more.</source>
      <translation>至少需要两个数值列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Table or chart</source>
      <translation>表格或图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/exhibits.py" />
      <source>Enlarge</source>
      <translation>放大</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/fields.py" />
      <source>{value} (automatic)</source>
      <translation>{value}（自动）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Find {k} {k:group|groups}</source>
      <translation>自动分成 {k} 组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Find the groups</source>
      <translation>自动分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Choose the method that suits the data, keeping your k = {k}.</source>
      <translation>选择适合这份数据的方法，并保留您设定的 k = {k}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/find_groups.py" />
      <source>Choose both the method and k. To keep a k of your own, type it first.</source>
      <translation>方法和 k 都自动选择。如要使用自己的 k，请先输入。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/panel.py" />
      <source>Export table</source>
      <translation>导出表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Scaling</source>
      <translation>缩放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Put the columns on a common scale first, so that one with large numbers doesn't decide alone.</source>
      <translation>先把各列缩放到同一尺度，以免数值大的列独自决定结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Gaps</source>
      <translation>缺失值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>A row that has three quarters of its values can take part. The table never gets an estimated value.</source>
      <translation>一行只要有四分之三的数值就可以参与聚类。估算值不会写入表格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>How the difference between two rows is measured.</source>
      <translation>如何度量两行之间的差异。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Type the first centres in the data's units, with a semicolon between them: 2, 10; 5, 8</source>
      <translation>按数据的原始单位输入初始质心，用分号隔开：2, 10; 5, 8</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Select the rows to start from first, or drag the centres after the first step.</source>
      <translation>请先选中作为起点的行，或在第一步之后拖动质心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Type the start centres, select the rows to start from, or drag the centres.</source>
      <translation>请输入初始质心、选中作为起点的行，或拖动质心。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Settings</source>
      <translation>设置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Show the settings</source>
      <translation>展开设置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>Fold the settings away</source>
      <translation>收起设置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/settings.py" />
      <source>More settings</source>
      <translation>更多设置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/step_chart.py" />
      <source>Chart of the step</source>
      <translation>本步骤的图表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>Iteration, then later steps</source>
      <translation>迭代及后续步骤</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>Iteration</source>
      <translation>迭代</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>See it on a small sample</source>
      <translation>用小示例看看</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/steps.py" />
      <source>Press “{action}” to go step by step, or Run to go to the end.</source>
      <translation>按“{action}”逐步进行，或按“运行”直接到结束。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/verdict.py" />
      <source>Details</source>
      <translation>详情</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/panels/verdict.py" />
      <source>Checking whether the groups are real…</source>
      <translation>正在检验分组是否真实…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/axis.py" />
      <source>{name} (× {factor}, counted from {offset})</source>
      <translation>{name}（× {factor}，从 {offset} 起算）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/axis.py" />
      <source>{name} (counted from {offset})</source>
      <translation>{name}（从 {offset} 起算）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/axis.py" />
      <source>{name} (× {factor})</source>
      <translation>{name}（× {factor}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/chart.py" />
      <source>Drag the dashed line to move the cut.</source>
      <translation>拖动虚线可移动切割线。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/legend.py" />
      <source>and {n:,} more</source>
      <translation>及另外 {n:,} 个</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>As on the screen</source>
      <translation>与屏幕上相同</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Slide (16:9)</source>
      <translation>幻灯片（16:9）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Page width (16 × 11 cm)</source>
      <translation>页宽（16 × 11 厘米）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Column width (9 × 8 cm)</source>
      <translation>单栏宽（9 × 8 厘米）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Copy as a picture</source>
      <translation>复制为图片</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Save as a picture…</source>
      <translation>另存为图片…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Size of pictures</source>
      <translation>图片尺寸</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Other size…</source>
      <translation>其他尺寸…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>The plot is on the clipboard.</source>
      <translation>散点图已复制到剪贴板。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>PNG picture</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>PDF drawing</source>
      <translation>PDF 矢量图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Export plot</source>
      <translation>导出散点图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Width, cm</source>
      <translation>宽度（厘米）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/saving.py" />
      <source>Height, cm</source>
      <translation>高度（厘米）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Horizontal axis</source>
      <translation>横轴</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Vertical axis</source>
      <translation>纵轴</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Colour</source>
      <translation>着色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Colour the points by their clusters, or by a column</source>
      <translation>按簇或按某一列给点着色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Lock</source>
      <translation>锁定</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>While the points are locked, dragging one can't change the marks in the table.</source>
      <translation>锁定后，拖动点不会改变表格中的成绩。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Number line</source>
      <translation>数轴</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>Comp. {n}</source>
      <translation>主成分 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/axis_bar.py" />
      <source>By cluster</source>
      <translation>按簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/canvas.py" />
      <source>Drawing</source>
      <translation>正在绘图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/colouring.py" />
      <source>No value</source>
      <translation>无值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/colouring.py" />
      <source>Others</source>
      <translation>其他</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/colouring.py" />
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>Scatter plot</source>
      <translation>散点图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>The points are locked, as moving one would change its marks. Untick Lock to move them.</source>
      <translation>点已锁定，因为移动点会改变成绩。如需移动，请取消勾选“锁定”。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>Add point</source>
      <translation>添加点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/editor.py" />
      <source>Points can't be added on these axes. Choose columns of the table as the axes.</source>
      <translation>在这两个轴上不能添加点。请选择表格中的列作为坐标轴。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/figure.py" />
      <source>{name} (log scale)</source>
      <translation>{name}（对数刻度）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>New points are left out until you fill in: {columns}.</source>
      <translation>新的点要填好以下各列后才参与聚类：{columns}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Move point</source>
      <translation>移动点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Move points</source>
      <translation>移动多个点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Brush points</source>
      <translation>喷涂点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/gestures.py" />
      <source>Erase points</source>
      <translation>擦除点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>Centre of cluster {name}</source>
      <translation>簇 {name} 的质心</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>{n:,} {n:point|points}</source>
      <translation>{n:,} 个点</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>Left out: {reason}.</source>
      <translation>未参与聚类：{reason}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>Row {row}</source>
      <translation>第 {row} 行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/hover.py" />
      <source>{name} (row {row})</source>
      <translation>{name}（第 {row} 行）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/plane.py" />
      <source>Component {n} ({share:.0%} of the variance)</source>
      <translation>主成分 {n}（占方差的 {share:.0%}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/plane.py" />
      <source>Layout axis {n}</source>
      <translation>布局轴 {n}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/scene.py" />
      <source>Not assigned</source>
      <translation>未分配</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/scene.py" />
      <source>Left out</source>
      <translation>未参与聚类</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>Finding the principal components</source>
      <translation>正在计算主成分</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>{y} against {x}, {n:,} {n:row|rows}.</source>
      <translation>纵轴为 {y}，横轴为 {x}，共 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>Choose Add and click to add points, or open a file or a sample.</source>
      <translation>选择“添加”后单击即可添加点，也可以打开文件或示例。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>No row has a value on both axes.</source>
      <translation>没有一行在两个轴上都有数值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/view.py" />
      <source>There is no column of numbers to plot.</source>
      <translation>没有可绘图的数值列。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>{name}:</source>
      <translation>{name}：</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>Changed cluster</source>
      <translation>换了簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>Paler: changed cluster</source>
      <translation>较浅：换了簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>Darker: changed cluster</source>
      <translation>较深：换了簇</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/scatter/words.py" />
      <source>{n:,} {n:row lacks|rows lack} a value on these axes</source>
      <translation>{n:,} 行在这两个轴上缺少数值</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/plots/views.py" />
      <source>Enlarge, copy or save</source>
      <translation>放大、复制或保存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/cluster_reports.py" />
      <source>{name} report</source>
      <translation>{name} 报告</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/cluster_reports.py" />
      <source>There is no report, as the run did not finish.</source>
      <translation>运行未完成，因此没有生成报告。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/errors.py" />
      <source>Something went wrong ({cause}). Your data is unchanged. The details are in {log}.</source>
      <translation>出错了（{cause}）。您的数据没有改动。详情见 {log}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/exports.py" />
      <source>There are no clusters to export. {cause}</source>
      <translation>没有可导出的簇。{cause}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/exports.py" />
      <source>{name} was not written, as the run did not finish.</source>
      <translation>运行没有完成，因此未写入 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/exports.py" />
      <source>{name} table</source>
      <translation>{name} 表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/gradebooks.py" />
      <source>Marks? See who passes</source>
      <translation>是成绩表？评定及格情况</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Data</source>
      <translation>数据(&amp;D)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Samples</source>
      <translation>示例(&amp;S)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Cluster</source>
      <translation>聚类(&amp;C)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Lesson</source>
      <translation>教学(&amp;L)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/__init__.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Start from the selected rows</source>
      <translation>从选中的行开始</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Compare starts</source>
      <translation>比较初始化方式</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Compare methods…</source>
      <translation>比较聚类方法…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Side by side</source>
      <translation>并排对比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Assign new rows…</source>
      <translation>分配新数据…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Step: {action}</source>
      <translation>单步：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Step</source>
      <translation>单步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Back</source>
      <translation>后退</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Run to the end</source>
      <translation>运行到结束</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Play faster</source>
      <translation>加快播放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/cluster.py" />
      <source>Play slower</source>
      <translation>减慢播放</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>What was read…</source>
      <translation>读取详情…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Add row</source>
      <translation>添加行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Delete selected rows</source>
      <translation>删除选中的行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Add column of numbers</source>
      <translation>添加数值列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Add column of text</source>
      <translation>添加文字列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Current column</source>
      <translation>当前列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/data.py" />
      <source>Transpose</source>
      <translation>行列转置</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Undo: {action}</source>
      <translation>撤销：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Redo: {action}</source>
      <translation>重做：{action}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Cut</source>
      <translation>剪切</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Copy with header</source>
      <translation>连同表头复制</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Paste</source>
      <translation>粘贴</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Find</source>
      <translation>查找</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Copy the plot</source>
      <translation>复制散点图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Select</source>
      <translation>选择</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Brush</source>
      <translation>喷涂</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/edit.py" />
      <source>Erase</source>
      <translation>擦除</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>New</source>
      <translation>新建</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Import options…</source>
      <translation>导入选项…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Join another file…</source>
      <translation>合并另一个文件…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Save project</source>
      <translation>保存项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Save project as…</source>
      <translation>项目另存为…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Export the table alone…</source>
      <translation>仅导出表格…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Export the plot…</source>
      <translation>导出散点图…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Export the comparison…</source>
      <translation>导出比较结果…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/file.py" />
      <source>Clear the list</source>
      <translation>清空列表</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/help.py" />
      <source>Grades: a guide for teachers</source>
      <translation>成绩评定：教师指南</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Predict the next step</source>
      <translation>预测下一步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Export the worked solution…</source>
      <translation>导出解题过程…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Export the animation…</source>
      <translation>导出动画…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/lesson.py" />
      <source>Make exercises…</source>
      <translation>生成习题…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/samples.py" />
      <source>One for each method</source>
      <translation>各方法的示例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/samples.py" />
      <source>The one for this method</source>
      <translation>当前方法的示例</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Fit</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Regions</source>
      <translation>区域</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Trails of the centres</source>
      <translation>质心轨迹</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Lines to the centres</source>
      <translation>到质心的连线</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Names of the points</source>
      <translation>点的名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Go to the table</source>
      <translation>转到表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Go to the plot</source>
      <translation>转到散点图</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Go to the timeline</source>
      <translation>转到时间轴</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Text size</source>
      <translation>文字大小</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>As the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Present</source>
      <translation>全屏演示</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Show the table</source>
      <translation>显示表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/menus/view.py" />
      <source>Show the side panel</source>
      <translation>显示侧栏</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/presenting.py" />
      <source>Working (W)</source>
      <translation>计算过程 (W)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/presenting.py" />
      <source>Leave (Esc)</source>
      <translation>退出 (Esc)</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>Race against</source>
      <translation>对比对象</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>End the race</source>
      <translation>结束对比</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>Another seed</source>
      <translation>换一个随机种子</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/race_view.py" />
      <source>Go on with the right-hand run alone</source>
      <translation>只保留右侧的运行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/sidebar.py" />
      <source>Choose k</source>
      <translation>选择 k</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/sidebar.py" />
      <source>Panels</source>
      <translation>面板</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>No points yet.</source>
      <translation>还没有点。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Stopped.</source>
      <translation>已停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>SSE {sse:num}.</source>
      <translation>误差平方和 {sse:num}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>SSE {sse:num} (scaled).</source>
      <translation>误差平方和 {sse:num}（缩放后）。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>{n:,} {n:row|rows}, {left_out:,} left out.</source>
      <translation>共 {n:,} 行，{left_out:,} 行未参与。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>{n:,} {n:row|rows}, none left out.</source>
      <translation>共 {n:,} 行，全部参与。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Ready.</source>
      <translation>就绪。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Iteration {n:,}.</source>
      <translation>第 {n:,} 次迭代。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Step {n:,}.</source>
      <translation>第 {n:,} 步。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Not converged: stopped after {n:,} {n:iteration|iterations}.</source>
      <translation>未收敛：迭代 {n:,} 次后停止。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Converged after {n:,} {n:iteration|iterations}, then improved.</source>
      <translation>迭代 {n:,} 次后收敛，随后已改进。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Converged after {n:,} {n:iteration|iterations}.</source>
      <translation>迭代 {n:,} 次后收敛。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Finished after {n:,} {n:step|steps}.</source>
      <translation>经过 {n:,} 步完成。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>{n:,} {n:row|rows}.</source>
      <translation>共 {n:,} 行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/status_bar.py" />
      <source>Improve: a clustering with {gain:.1%} less SSE exists</source>
      <translation>改进：存在误差平方和低 {gain:.1%} 的聚类</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/timeline.py" />
      <source>Timeline</source>
      <translation>时间轴</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/timeline.py" />
      <source>Speed of Play</source>
      <translation>播放速度</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/shell/tool_bar.py" />
      <source>Tools</source>
      <translation>工具</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/cells.py" />
      <source>{reason} Esc keeps the old value.</source>
      <translation>{reason}按 Esc 可保留原值。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/cells.py" />
      <source>Paste cells from a spreadsheet, or double-click to add a row.</source>
      <translation>从电子表格粘贴单元格，或双击添加一行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/cells.py" />
      <source>No row matches.</source>
      <translation>没有符合条件的行。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/clipboard.py" />
      <source>Nothing was pasted: the first cell, “{cell}”, looks like a mistyped number.</source>
      <translation>未粘贴：第一个单元格“{cell}”像是输错的数字。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/focus.py" />
      <source>To change the table, first click in it.</source>
      <translation>要修改表格，请先点击表格。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>Sorting</source>
      <translation>正在排序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>Finding</source>
      <translation>正在查找</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>Edit cell</source>
      <translation>编辑单元格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>A result: it can't be edited.</source>
      <translation>这是结果，不能编辑。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>It names the points.</source>
      <translation>它是各点的名称。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/model.py" />
      <source>It holds the known classes.</source>
      <translation>它是已知类别。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/naming.py" />
      <source>New name</source>
      <translation>新名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/naming.py" />
      <source>Rename</source>
      <translation>重命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/pane.py" />
      <source>Shows only the rows with these words. Conditions work too: Exam&lt;60; Cluster=2</source>
      <translation>只显示含有这些文字的行。也可以输入条件：期末&lt;60; 簇=2</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/pane.py" />
      <source>{shown:,} of {all:,}</source>
      <translation>{shown:,} / {all:,} 行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>It counts towards the results.</source>
      <translation>此列计入结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>It doesn't count towards the results.</source>
      <translation>此列不计入结果。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>A feature: it is used for clustering.</source>
      <translation>这是特征，用于聚类。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>Not used for clustering: {reason}.</source>
      <translation>不用于聚类：{reason}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>Not used for clustering.</source>
      <translation>不用于聚类。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/results.py" />
      <source>Distance (scaled)</source>
      <translation>距离（缩放后）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Copying</source>
      <translation>正在复制</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Selected rows that Find hides were kept: {n:,}.</source>
      <translation>有 {n:,} 个选中的行被“查找”隐藏，未删除。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename row</source>
      <translation>重命名行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Clear cells</source>
      <translation>清除单元格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Add column</source>
      <translation>添加列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Fill in the new column, then right-click its name to use it as a feature.</source>
      <translation>填好新的列，再右键单击列名，把它用作特征。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename column</source>
      <translation>重命名列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Delete column</source>
      <translation>删除列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Column {name}</source>
      <translation>“{name}”列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Sort ascending</source>
      <translation>升序排列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Sort descending</source>
      <translation>降序排列</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Original order</source>
      <translation>原始顺序</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename column…</source>
      <translation>重命名列…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Use as a feature</source>
      <translation>用作特征</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Use to name the points</source>
      <translation>用作点的名称</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Use as known classes</source>
      <translation>用作已知类别</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Read as text</source>
      <translation>按文字读取</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Read as numbers</source>
      <translation>按数字读取</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>First click a cell in one of the table's own columns, or right-click its name.</source>
      <translation>请先单击表格自有列中的一个单元格，或右键单击列名。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Rename row…</source>
      <translation>重命名行…</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/table/view.py" />
      <source>Delete rows</source>
      <translation>删除行</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/autosave.py" />
      <source>Autosave is not working, so save your project yourself.</source>
      <translation>自动保存无法工作，请自行保存项目。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>Tables and projects</source>
      <translation>表格和项目</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>A file of that name already exists. Replace it?</source>
      <translation>已有同名文件。要替换它吗？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>PDF document</source>
      <translation>PDF 文档</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/choosers.py" />
      <source>Word document</source>
      <translation>Word 文档</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/controller.py" />
      <source>Name a cluster</source>
      <translation>为簇命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/controller.py" />
      <source>A start row was overwritten, so the start is automatic again.</source>
      <translation>作为起点的行已被覆盖，起点恢复为自动选择。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/controller.py" />
      <source>Finding the groups</source>
      <translation>正在自动分组</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/editing.py" />
      <source>{action}: not done, as the table changed meanwhile. Try again.</source>
      <translation>{action}：表格在此期间有改动，因此未执行。请重试。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/editing.py" />
      <source>{action}: not done, as another edit is under way. Try again.</source>
      <translation>{action}：另一项编辑正在进行，因此未执行。请重试。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/figures.py" />
      <source>Scaled SSE</source>
      <translation>缩放后的误差平方和</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/notices.py" />
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/race.py" />
      <source>Next step</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/rivals.py" />
      <source>from {rows}</source>
      <translation>从 {rows} 开始</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/rivals.py" />
      <source>seed {seed}</source>
      <translation>随机种子 {seed}</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/state.py" />
      <source>Untitled</source>
      <translation>未命名</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/tasks.py" />
      <source>{doing} (about {time} left)</source>
      <translation>{doing}（大约还需 {time}）</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Save your work first?</source>
      <translation>要先保存吗？</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Your changes will be lost if you don't save them.</source>
      <translation>如果不保存，您的更改将会丢失。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Don't save</source>
      <translation>不保存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>{name} has been changed from somewhere else. Save under a new name, or replace it.</source>
      <translation>{name} 已在别处被修改。请用新名称保存，或替换它。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Saved {name}.</source>
      <translation>已保存 {name}。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Saving</source>
      <translation>正在保存</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>kmeans-gui did not close properly. It kept your unsaved work on {name} from {time}.</source>
      <translation>kmeans-gui 上次没有正常关闭。它保留了您在 {time} 对 {name} 所做的未保存的工作。</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Recover</source>
      <translation>恢复</translation>
    </message>
    <message>
      <location filename="../../kmeans_gui/ui/work/workspace.py" />
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
  </context>
</TS>
