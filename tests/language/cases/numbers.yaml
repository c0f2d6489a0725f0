# Text, with each find in ⟦brackets⟧: value, then % and unit and currency if any, parted by " | ".
found:
  more than ⟦once⟧: 1 times
  超过⟦3个亿⟧,不到⟦十个亿⟧: 300000000 | 1000000000
  ⟦5000w⟧、⟦20 mln⟧、⟦1.5 trn⟧: 50000000 | 20000000 | 1500000000000
  ⟦50个基点⟧、⟦25bps⟧: 0.5 % points | 0.25 % points
  大于⟦75⟧: "75"
  低于⟦-3.5⟧: "-3.5"
  ⟦1,000⟧份: "1000"
  ⟦10%⟧、⟦百分之十⟧、⟦千分之五⟧、⟦三成⟧: 10 % | 10 % | 0.5 % | 30 %
  ⟦负百分之3.5⟧: -3.5 %
  ⟦5个百分点⟧: 5 % points
  ⟦3000点⟧: 3000 points
  超⟦百亿⟧: "10000000000"
  ⟦3000万元⟧: 30000000 yuan
  ⟦1.5万亿⟧: "1500000000000"
  ⟦1.1亿⟧: "110000000"
  ⟦1亿2000万⟧: "120000000"
  ⟦一点五亿⟧: "150000000"
  ⟦一万五⟧、⟦一百零五⟧: 15000 | 105
  ⟦五千万股⟧: 50000000 shares
  ⟦2倍⟧、⟦一倍⟧: 2 multiple | 1 multiple
  ⟦500人⟧、⟦三次⟧、⟦3个交易日⟧、⟦6个月⟧、⟦两年⟧: 500 people | 3 times | 3 days | 6 months | 2 years
  前⟦十⟧股东: "10"
  ⟦10⟧到⟦20亿元⟧: 1000000000 yuan | 2000000000 yuan
  ⟦10⟧-⟦20%⟧: 10 % | 20 %
  ⟦10%⟧-⟦20%⟧: 10 % | 20 %
  ⟦5000万⟧到⟦2亿⟧: 50000000 | 200000000
  ⟦30 million yuan⟧: 30000000 yuan
  ⟦50bn⟧: "50000000000"
  ⟦$10,000⟧, ⟦1万港元⟧: 10000 yuan USD | 10000 yuan HKD
  top ⟦three⟧, top⟦10⟧, top-⟦5⟧: 3 | 10 | 5
  ⟦twenty-five percent⟧: 25 %
  ⟦two hundred million shares⟧: 200000000 shares
  ⟦3 times⟧ the mean, ⟦3 times⟧ in all: 3 multiple | 3 times
none:
  - 哪一个,一共,最近一次,which one
  - 多少万元,多少亿,多少百万元,单位:千万元
  - 四舍五入,十分,零售,三一重工,申万二级
  - 十几家,几十亿,500多亿
  - 000958,600519.sh,ma5,q3,3rd,often
whole:
  {"3": 3, 三: 3, 十二: 12, 两: 2, 二十一: 21, 第五: 5, ten: 10, third: 3, 3rd: 3, twenty-one: 21,
   "": null, "3.5": null, 三五: null, 十十: null, many: null, two three: null}
